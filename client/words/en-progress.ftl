## Records: all that a player has earned alone

records-title = Records
# Leads to the page that takes progress to another device, or brings it from one.
records-carry = Carry
# For screen readers: one of the three tiles, with the caption and the figure that it shows.
records-tile = { $caption }: { $figure }
records-stars = Stars
records-stars-figure = { $stars } of { $most }
records-streak = Streak
records-streak-figure = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
records-solo = Solo bests
records-doors-summary = Doors played: { $played } of { $doors }
records-days-summary = { $days ->
    [one] Longest streak: { $days } day
   *[other] Longest streak: { $days } days
}
records-solo-summary = Each kind of solo round has its own best.
records-no-doors = Open the calendar's first door, and its stars will show here.
records-no-days = Play the daily sky. Each day in a row adds to your streak.
records-no-solo = Finish a round of solo play, and your best will show here.
# For screen readers: two tables, and the columns of all three.
records-doors = The calendar's doors
records-days = Daily skies
records-column-door = Door
records-column-day = Day
records-column-help = Help
records-column-medal = Medal
records-column-game = Game
records-column-rules = Rules
records-column-best = Best
records-door = { $number }. { $title }
records-date-and-year = { $date } { $year }
# A line is built from its start: $others is all of it so far.
records-parts = { $others } · { $next }
# The best score with less help than the very best had.
records-with-less-help = { $level ->
    [1] { $best } with a wider ring
    [2] { $best } with no hits
   *[0] { $best } with no help
}
records-seconds = { $seconds } s
records-bots = { $bots ->
    [one] { $bots } { $strength } bot
   *[other] { $bots } { $strength } bots
}
records-no-bots = no bots
# The help that a best was set with, in brief.
records-help = { $level ->
    [1] wider ring
    [2] no hits
   *[3] adapting help
}
# Power-ups favour nobody.
records-even = even power-ups
# A player's arena that is no longer kept on this device.
records-unknown-arena = A player's arena
records-from-elsewhere = Have you played on another device, or at another address? Choose Carry to bring that in.
records-may-be-forgotten = This browser may forget all this, as Safari does after a week without a visit. Choose Carry to keep a copy.
records-not-kept = This is not being saved. Choose Carry and keep a copy before you close the game.

## Carrying progress to another device or address

carry-title = Carry your progress
# For screen readers.
carry-code = Your progress as a QR code
carry-no-code = This is too large for a QR code. Use the link or the file.
# A label, whose value is such as "1 of 2".
carry-part = Code
carry-bring-in = Bring in
carry-advice = Scan the code or open the link on your other device. At another address, choose Records, Carry, Bring in.
carry-is-in-a-house = The code opens on this network, until the host's address changes. Keep the link or the file: Bring in takes them anywhere.
carry-is-loopback = This address works only on this machine. Anywhere else, choose Records, Carry, Bring in, and give it the link or the file.
carry-no-address = In any Giftfall, choose Records, Carry, Bring in, and give it the link or the file.
carry-several-codes = Scan each code on your other device, in any order, or open the link there.
# $advice is one of those five.
carry-is-summarised = { $advice } Only the file is sure to have every earlier day.
carry-downloading = If no file arrives, copy the link instead. A chat's own browser may not save files.
bring-title = Bring in progress
bring-advice = Where you played before, choose Records and then Carry. Give its link or its file here.
bring-nothing-to-paste = There is no text on the clipboard. Copy the link first.
arrival-question = Bring in this progress?
arrival-question-words = It adds to what you have here, and lowers nothing. It cannot be taken out again.
arrival-merge = Bring it in
arrival-decline = Not now
arrival-merged = It is yours here too
arrival-merged-words = You have kept all that you had, and gained this.
arrival-known = Nothing new
arrival-known-words = You already have all of this progress here.
arrival-not-whole = Part of that file is damaged or missing, so only the rest counts. Save it again if you can.
# For screen readers: the list of the lines below.
arrival-gains = What it adds
gain-stars = { $stars ->
    [one] { $stars } more star
   *[other] { $stars } more stars
}
gain-garments = { $garments ->
    [one] { $garments } new thing to wear
   *[other] { $garments } new things to wear
}
gain-streak = { $days ->
    [one] A streak of { $days } day
   *[other] A streak of { $days } days
}
gain-longest-streak = { $days ->
    [one] A longest streak of { $days } day
   *[other] A longest streak of { $days } days
}
gain-medals = { $medals ->
    [one] { $medals } medal
   *[other] { $medals } medals
}
gain-days = { $days ->
    [one] { $days } daily sky
   *[other] { $days } daily skies
}
gain-bests = { $bests ->
    [one] { $bests } personal best
   *[other] { $bests } personal bests
}
problem-bringing-in = Could not bring it in
bad-progress-foreign = That is not a link to progress. One has “#progress-” in it.
bad-progress-cut = This link was cut short. Copy the whole of it, or carry the file instead.
bad-progress-damaged = This link or file was damaged on its way. Make it again where you played before.
bad-progress-newer = This progress comes from a newer Giftfall. Update this game, and bring it in again.
bad-progress-too-much = That holds more than this game has room for, so none of it was taken.
bad-progress-file = { $file } has no progress in it. The file that Carry saves has a name that starts with “giftfall-progress”.

## What goes wrong with stored progress. $cause is a whole sentence.

problem-progress = Your progress
progress-not-kept = { $cause } New stars, medals and bests will not be kept. To keep a copy, choose Records and then Carry.
progress-unreadable = { $cause } Some of your progress may not show until it can.
progress-newer = A newer Giftfall has stored progress here, which this one cannot show. It is left as it is, and what you earn now is kept beside it.
progress-damaged = Your stored progress was damaged. All that could be read of it is here.
progress-file-damaged = Your stored progress was damaged. All that could be read of it is here, and the damaged file is { $file }
