-- Lists a node and its public rooms for a while.
local node, life_ms, keep_ms, report, rooms = unpack(ARGV)
redis.call('ZADD', KEYS[1], now + life_ms, node)
redis.call('HSET', KEYS[2], node, report)
redis.call('HSET', KEYS[3], node, rooms)
for _, key in ipairs(KEYS) do
    redis.call('PEXPIRE', key, keep_ms)
end
return false
