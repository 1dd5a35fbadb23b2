## play
problem-level = This door is stuck
run-stars = { $stars ->
    [0] No star yet
    [one] 1 star
   *[other] { $stars } stars
}
run-medals = { $medals ->
    [0] No medal yet
    [1] Bronze medal
    [2] Silver medal
   *[3] Gold medal
}
run-count-score = Score
run-count-team-score = Team score
run-count-hits = Knocked over
run-count-passes = Passes
run-lives = { $lives ->
    [one] 1 life left
   *[other] { $lives } lives left
}
run-play = Play
# A prize is such as "2 stars" or "Silver medal".
run-target = { $prize }: { $target }
run-to-beat = To beat: { $score } · { $name }
# The ghost of the player's own best run, and of a friend whose link has no name.
run-own-ghost = Your best
run-nameless-ghost = A friend
# These four are only read out.
run-teach-walk = { $device ->
    [touch] Drag a thumb sideways to walk
   *[other] Walk: { $key }
}
run-teach-run = { $device ->
    [touch] Drag it further to run
   *[other] Run: hold { $key } as well
}
run-teach-press = { $device ->
    [touch] Tap { $verb }
   *[other] { $verb }: { $key }
}
run-teach-aim = { $device ->
    [touch] Flick across the sky to aim a throw
   *[other] Hold { $key } to aim, and let go
}
run-again = Again
run-again-key = Again: { $key }
run-next = Next
run-help-note = It holds from your next try, and shows beside your result.
run-offer = { $has_help ->
    [true] Again, with more help
   *[false] Again, with a helping hand
}
run-with-help = { $has_more ->
    [true] With the most help
   *[false] With a wider ring
}
run-best = Your best: { $best }
run-best-with-help = Your best: { $best }, with help
# Only read out, as in "2 stars. Score: 14".
run-outcome = { $prize }. { $title }: { $count }
run-new-best = A new best!
run-to-the-next-star = { $more } more for the next star
run-to-the-next-medal = { $medals ->
    [0] { $more } more for bronze
    [1] { $more } more for silver
   *[2] { $more } more for gold
}
run-to-the-next-door = { $more ->
    [one] 1 more star opens door { $door }
   *[other] { $more } more stars open door { $door }
}
run-door = Door { $door }
run-door-opened = just opened
run-put-on = Put on: { $thing }
run-finale = Merry Christmas!
run-finale-stars = You have { $stars } of the { $of } stars
run-streak = { $days ->
    [one] Day 1 of a streak
   *[other] { $days } days in a row
}
run-todays-sky = Play today's sky
run-race-won = You win by { $gap }!
run-race-drawn = A draw!
run-race-lost = { $gap } behind
run-challenge = Challenge a friend
run-answer = Send your answer
# For a chat. The link follows it.
run-chat = { $medals ->
    [0] Giftfall, { $date }: I scored { $score } in { $mode }. Can you beat it?
    [1] Giftfall, { $date }: I scored { $score } in { $mode }, for bronze. Can you beat it?
    [2] Giftfall, { $date }: I scored { $score } in { $mode }, for silver. Can you beat it?
   *[3] Giftfall, { $date }: I scored { $score } in { $mode }, for gold. Can you beat it?
}
run-chat-with-help = { $medals ->
    [0] Giftfall, { $date }: I scored { $score } in { $mode } with { $help }. Can you beat it?
    [1] Giftfall, { $date }: I scored { $score } in { $mode } with { $help }, for bronze. Can you beat it?
    [2] Giftfall, { $date }: I scored { $score } in { $mode } with { $help }, for silver. Can you beat it?
   *[3] Giftfall, { $date }: I scored { $score } in { $mode } with { $help }, for gold. Can you beat it?
}
run-share-copy = Copy
run-share-advice = Your run is in the link. Whoever opens it races your ghost.
run-share-copied = Copied. Paste it into a chat, and your friend races your ghost.
run-share-copied-no-address = Copied. A friend pastes it under Daily sky in any Giftfall, and races your ghost.
run-share-not-copied = There is no clipboard to copy to. Select the link, or take it from the terminal.
