### What the game says of the machine that it runs on: storage, hosting and the browser's page.

## A new player's name, until they choose one. Each number is drawn from 0 to 7, and the whole name
## must fit in 16 characters.

festive-name =
    { $mood ->
        [0] Jolly
        [1] Merry
        [2] Cosy
        [3] Frosty
        [4] Nimble
        [5] Snug
        [6] Plucky
       *[7] Rosy
    } { $creature ->
        [0] Fox
        [1] Otter
        [2] Hare
        [3] Owl
        [4] Elk
        [5] Wren
        [6] Seal
       *[7] Lynx
    }

## What will not be kept. $cause is one or two whole sentences from below.

settings-not-kept = { $cause } Changes to your settings and personal bests will not be kept.
replay-not-kept = { $cause } This round's replay will not be kept.
replay-gone = That replay is no longer kept.

## Why nothing can be stored. $detail is the system's own account, which the game cannot translate.

store-no-home-folder = There is no home folder; give one with --data-dir.
store-unreadable = { $file } cannot be read ({ $detail }).
store-unwritable = { $file } cannot be written ({ $detail }).
store-browser-full = This browser has no room left for the game.
store-browser-refuses = This browser lets the game keep nothing.

## Stored settings that cannot be used. On a desktop they are the file $file, and in a browser they
## have no name. $mistake is a whole sentence from the next group.

settings-file-newer = { $file } is from a newer Giftfall, and is left as it is.
settings-newer = Your settings are from a newer Giftfall, and are left as they are.
settings-file-set-aside = { $file } was set aside as { $name }, and the game starts with fresh settings. { $mistake }
settings-set-aside = Your settings were set aside, and the game starts with fresh ones. { $mistake }
settings-file-now-damaged = { $file } now has a mistake, and is left as it is. { $mistake }
settings-now-damaged = Your stored settings now have a mistake, and are left as they are. { $mistake }
# $line is a line of the file, such as: hat = "bowler"
settings-file-unknown-choice = { $file } has { $line }, which the Wardrobe does not offer. It is ignored.
settings-unknown-choice = Your settings have { $line }, which the Wardrobe does not offer. It is ignored.
# It stands as the $detail of toml-invalid-key.
settings-out-of-range = it must be a whole number from { $least } to { $most }, with no quotes

## Mistakes in a TOML file. $line is a line's number, and $detail is mostly the parser's own account.

toml-too-large = The file is over 1 MiB, and cannot be one of settings.
toml-not-utf-8 = Line { $line } is not UTF-8. Save the file as UTF-8.
toml-unmarked-utf-16 = The file has zero bytes, as UTF-16 with no byte order mark does. Save it as UTF-8.
toml-too-deep = Line { $line } nests keys and arrays more than { $most } deep.
toml-curly-quotes = Line { $line } has curly quotes. Use straight quotes.
toml-backticks = Line { $line } is not TOML. Leave out the lines of backticks.
toml-invalid-key = The mistake is at line { $line }, { $key }: { $detail }.
toml-invalid = The mistake is at line { $line }: { $detail }.

## The desktop

# $log is a file's path. Leave no full stop after it, since it may be copied.
crashed-last-time = Giftfall stopped unexpectedly last time. Its log is { $log }

connection-not-started = The connection could not be started ({ $detail }).

## Hosting. $address is an address with its port.

# How other players on the network see the game listed.
hosting-title = { $host_name }'s game
hosting-port-taken = Giftfall cannot listen on { $address }, because the port is taken. Stop the program that has it, or choose another with --listen.
hosting-no-such-address = Giftfall cannot listen on { $address }, because this machine has no such address. Choose another with --listen.
hosting-low-port = Giftfall cannot listen on { $address }, because low ports need special rights. Choose another with --listen.
hosting-cannot-listen = Giftfall cannot listen on { $address } ({ $detail }). Choose another address with --listen.
hosting-not-started = Giftfall cannot host ({ $detail }).
hosting-not-announced = The game cannot be announced on this network ({ $detail }). Send the invite instead.
hosting-not-in-a-browser = A browser cannot host. Open a room on a server instead.

## Asking the router to forward the port. Each state has a headline, which must fit on a button, and
## words that explain it.

forwarding-offer = Invite over the internet
forwarding-offer-words = For friends outside this house, the game can ask your router to forward its port while you host.
forwarding-asking = Asking the router…
forwarding-asking-words = The game goes on meanwhile.
forwarding-open = Open to the internet
forwarding-open-words = From outside, it takes the invite to get in, at { $outside }. In this house, the address is { $inside }.

forwarding-loopback = Only this machine can join
forwarding-no-router = There is no router to ask
forwarding-listens-elsewhere = The router cannot reach the game
forwarding-no-answer = No router answered
forwarding-garbled = The router's answer made no sense
forwarding-refused = The router refused
forwarding-only-permanent = The router would never close the port
forwarding-not-public = The router has no public address

# Each follows one of the headlines above. $ip is this machine's address, and $outside the router's.
forwarding-advice-loopback = Start again without --listen, or use a server.
forwarding-advice-no-router = Check the network, and turn off any VPN. Or forward TCP port { $port } by hand, or use a server.
forwarding-advice-listens-elsewhere = It listens only on { $ip }. Start again without --listen, or use a server.
forwarding-advice-allow-upnp = Allow UPnP in the router's settings, forward TCP port { $port } to { $ip } by hand, or use a server.
forwarding-advice-by-hand = Forward TCP port { $port } to { $ip } by hand, or use a server.
forwarding-advice-carrier-grade = Its address, { $outside }, is behind your provider's carrier-grade NAT, so forwarding a port by hand cannot help either. Use a server.
forwarding-advice-two-routers = Its address, { $outside }, is private, so another router is in front of it. Forward TCP port { $port } by hand on both, or use a server.
forwarding-advice-no-outside-address = It is offline, or behind your provider's router or another of yours. If both are yours, forward TCP port { $port } by hand on both. Or use a server.

forwarding-story = { $headline }. { $words }
forwarding-not-started = The router could not be asked ({ $detail }).

## What the page around the game shows

page-crashed = Giftfall has stopped, through a fault of its own. Reload to get back in.
page-graphics-lost = The browser has taken away the game's graphics. Reload to get back in.
page-outdated = The server has another version of Giftfall. Wait a little, and reload to get it.
page-reload = Reload
# The subject of a message that is sent from the share sheet, with the invite.
page-share-title = Play Giftfall with me
