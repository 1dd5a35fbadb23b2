-- Takes a room, if it is still as the caller saw it and nobody holds it. Returns the new fence.
local seen, node, lease_ms, keep_ms = unpack(ARGV)
local fence, expires, state = unpack(redis.call('HMGET', KEYS[1], 'fence', 'expires', 'state'))
fence = tonumber(fence) or 0
if fence ~= tonumber(seen) or (tonumber(expires) or 0) > now or state == 'ended' then
    return false
end
-- With the time as a floor, fences keep rising even after Redis has lost its data.
fence = math.max(fence + 1, now)
redis.call('HSET', KEYS[1], 'fence', fence, 'node', node, 'expires', now + lease_ms, 'state', 'held',
    'untried', fence)
redis.call('PEXPIRE', KEYS[1], keep_ms)
return fence
