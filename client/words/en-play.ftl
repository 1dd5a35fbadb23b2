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
