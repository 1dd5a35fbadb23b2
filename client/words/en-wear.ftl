## wear
