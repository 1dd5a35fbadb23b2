## senses

access-title = Accessibility
access-by-ear = Play by ear
access-by-ear-note = Sounds say where to go, when to stop, and when danger comes.
# The sounds of playing by ear.
access-calls = Learn the sounds
access-calls-note = Low is left, and high is right. More notes are further.
access-one-thumb = One thumb
access-one-thumb-note = You only steer, from anywhere on the screen. The game jumps and throws.
access-contrast = High contrast
# It follows the system's setting.
access-contrast-automatic = automatic
access-contrast-note = Dark scenery, and bright rims on all that matters.

# Each is a button that plays a sound, and says what that sound means.
call-step = { $is_left ->
    [true] A step left
   *[false] A step right
}
call-walk = { $is_left ->
    [true] Walk left
   *[false] Walk right
}
call-run = { $is_left ->
    [true] Run left
   *[false] Run right
}
call-stop = Stop: this is the place
call-danger = Danger: follow the way that is called
call-jump = Jump now
call-press = Throw, slide or set down now

# With one thumb. $walk is two keys.
hint-one-thumb = Move: { $walk } · The game jumps and throws for you
# How a finger jumps or throws, with one thumb.
controls-automatic = Done for you

# Why a browser plays nothing.
silence-until-a-press = This browser starts the sound only after a click, a tap or a key.
silence-silent-mode = No sound? Silent mode mutes the game too.
