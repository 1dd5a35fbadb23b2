-- Lists a node and its public rooms for a while. Returns since when Redis has had its data, how long
-- that is, and the report that stood under the node's name before.
local node, life_ms, keep_ms, report, rooms = unpack(ARGV)
redis.call('SET', KEYS[4], now, 'NX')
local since, before = redis.call('GET', KEYS[4]), redis.call('HGET', KEYS[2], node)
redis.call('ZADD', KEYS[1], now + life_ms, node)
redis.call('HSET', KEYS[2], node, report)
redis.call('HSET', KEYS[3], node, rooms)
for _, key in ipairs(KEYS) do
    redis.call('PEXPIRE', key, keep_ms)
end
return {since, math.max(now - since, 0), before or ''}
