-- Every script starts with this. Leases run on Redis's clock, so the nodes' clocks need not agree.
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
