
## The editor's commands. Most are one short word below a picture.

editor-play = Play
editor-undo = Undo
editor-redo = Redo
editor-mirror = Mirror
editor-mirror-value = { $is_on ->
    [true] on
   *[false] off
}
editor-zoom = Zoom
editor-zoom-value = { $is_close ->
    [true] close
   *[false] the whole arena
}
editor-share = Share
editor-mode = Mode
editor-modes = Try it with bots
# Which third of a round the arena is shown in, from 1 to 3.
editor-third = { $third } of 3
editor-third-value = The third of the round that is shown
editor-delete = Delete
editor-rename = Name it
editor-title = Title
editor-line = A line about it
editor-done = Done
# Leads from a round with bots back to the editor.
trial-edit = Edit
trial-footer = { $device ->
    [gamepad] Edit: Start
   *[keyboard] Edit: Esc
}

## The editor's tools and pieces

editor-piece = { $kind ->
   *[platform] Platform
    [ice] Ice
    [belt] Belt
    [trampoline] Trampoline
    [lift] Lift
    [chimney] Chimney
    [chute] Chute
    [bell] Bell
}
editor-wind = Wind
editor-scenery = Scenery
# These are for screen readers. The numbers count from the left wall, and from the ground.
editor-pieces = The arena's pieces
editor-overview = A plan of the whole arena
editor-platform-place = From { $left } to { $right } across, and { $y } up.
editor-piece-place = { $x } across, and { $y } up.
editor-chute-place = { $x } across.
# $place is one of the three sentences above.
editor-piece-state = { $place }{ $is_out_of_reach ->
    [true] { " " }Nobody can get to it.
   *[false] { "" }
}{ $is_selected ->
    [true] { " " }It is selected.
   *[false] { "" }
}

## The editor's hints

editor-hint = { $is_touched ->
    [true] { $kind ->
       *[platform] Tap to place a platform, or drag to draw one. Then press Play!
        [ice] Ice is slow to stop on. Tap or drag to lay some, on the ground too.
        [belt] A belt carries players and gifts along. Tap or drag to lay one.
        [trampoline] A trampoline throws players high. Tap to place one.
        [lift] A lift travels to and fro. Tap to place one, then drag its far end.
        [chimney] A chimney puffs players up. Tap the ground or a platform to place one.
        [chute] A chute pours gifts from the sky. Tap to hang one.
        [bell] Falling gifts glance off a bell. Tap to hang one.
    }
   *[false] { $kind ->
       *[platform] Click to place a platform, or drag to draw one. Then press Play!
        [ice] Ice is slow to stop on. Click or drag to lay some, on the ground too.
        [belt] A belt carries players and gifts along. Click or drag to lay one.
        [trampoline] A trampoline throws players high. Click to place one.
        [lift] A lift travels to and fro. Click to place one, then drag its far end.
        [chimney] A chimney puffs players up. Click the ground or a platform to place one.
        [chute] A chute pours gifts from the sky. Click to hang one.
        [bell] Falling gifts glance off a bell. Click to hang one.
    }
}
editor-hint-close = { $is_touched ->
    [true] Two fingers move the view, and zoom it.
   *[false] Drag with the right button to look around, and turn the wheel to zoom.
}
editor-hint-selected = { $has_ends ->
    [true] Drag it to move it, or pull its handles.
   *[false] Drag it to move it.
}
editor-hint-wind = A gust bends every gift's fall.
editor-keys = { $has_a_selection ->
    [true] Arrows: move · Shift and arrows: resize · Delete · Page Down: next piece · Ctrl+Z: undo · Enter: play
   *[false] 1 to 0: tools · Space: place · Page Down: select · Wheel: zoom · Ctrl+Z: undo · Ctrl+Y: redo
}
editor-reach = The dots show how far a player gets.
editor-out-of-reach = { $is_now ->
    [true] { $count ->
        [one] Nobody can get to the red platform. Lower it, or add a way up.
       *[other] Nobody can get to the red platforms. Lower them, or add a way up.
    }
   *[false] { $count ->
        [one] In another third, nobody can get to the red platform.
       *[other] In another third, nobody can get to the red platforms.
    }
}
editor-way-down = A floor from wall to wall gets a gap, as a way down.
editor-chutes-slowed = That would be too many gifts, so the chutes pour less often than they are set to.

## Why an edit was not made

editor-too-many = { $kind ->
   *[platform] An arena has room for { $most } platforms. Delete one first.
    [chimney] An arena has room for { $most } chimneys. Delete one first.
    [chute] An arena has room for { $most } chutes. Delete one first.
    [bell] An arena has room for { $most } bells. Delete one first.
}
editor-belts-meet = Belts that run against each other need a gap between them.
editor-too-long = That is too long.
editor-no-room = There is no room for that.

## The editor's settings. Each label stands over its value, in little room.

editor-number = { $number }
editor-seconds = { $seconds } s
editor-speed = Speed
editor-direction = Runs to the
editor-direction-value = { $is_right ->
    [true] Right
   *[false] Left
}
editor-throw = Throws up to
editor-period = { $kind ->
    [lift] One way takes
    [chute] Pours every
   *[chimney] Puffs every
}
# How far it is through its turn as a round begins.
editor-head-start = Head start
editor-gifts = Gifts
editor-thirds = In the round
# $thirds lists those of a round in which the platform is there.
editor-thirds-value = { $thirds ->
    [1] First third
    [2] Middle third
    [3] Last third
    [12] First two thirds
    [23] Last two thirds
    [13] First and last
   *[123] Always
}
editor-theme = Theme
editor-width = Width
editor-height = Height
editor-wind-speed = Gusts
editor-wind-speed-value = { $speed ->
    [0] None
   *[other] { $speed }
}
editor-gust-length = Each lasts
editor-gust-period = One every
