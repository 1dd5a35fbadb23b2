
## Built-in arenas

arena-lighthouse = The lighthouse
arena-lighthouse-line = The rocks climb to the right, and the crane is the easy way up
arena-fir = The great fir
arena-fir-line = Bounce into the treetops, and ride up to the crown
arena-parlour = The parlour
arena-parlour-line = A snug room for two or three, and a sofa to bounce on
arena-thaw = The thaw
arena-thaw-line = The ice palace melts as you play
arena-belfry = The belfry
arena-belfry-line = Gifts glance off the bells, so watch where they go

## Themes

theme-village = Village
theme-rooftops = Rooftops
theme-pond = Pond
theme-ridge = Ridge
theme-workshop = Workshop
theme-coast = Coast
theme-forest = Forest
theme-parlour = Parlour
theme-belfry = Belfry

## A player's arena that has no title, or no line of its own

untitled-arena = An arena with no name
about-thirds = Platforms come and go as the round goes on
about-bells = Whatever falls glances off the bells
about-wind = Watch the air: a gust bends every fall
about-chimneys = Ride a chimney's puff
about-lifts = Catch a lift
about-trampolines = Bounce up to the gifts
about-belts = Belts carry players and gifts along
about-ice = Ice is slow to stop on
about-chutes = A chute rattles before it pours
about-platforms = Climb up, and be first to the gifts
about-flat-ground = Flat ground, and nowhere to hide
# The title of a card for an arena that is still on its way from the host.
card-hosts-arena = The host's arena
