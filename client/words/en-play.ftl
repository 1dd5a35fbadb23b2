## play
problem-level = This door is stuck
