-- Forgets the nodes that have fallen silent. For each of the others, returns its entry in one of the
-- two hashes, and what is left of its heartbeat.
for _, node in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now)) do
    redis.call('ZREM', KEYS[1], node)
    redis.call('HDEL', KEYS[2], node)
    redis.call('HDEL', KEYS[3], node)
end
local nodes, entries = redis.call('ZRANGE', KEYS[1], 0, -1, 'WITHSCORES'), {}
for index = 1, #nodes, 2 do
    local entry = redis.call('HGET', ARGV[1] == 'reports' and KEYS[2] or KEYS[3], nodes[index])
    entries[#entries + 1] = {entry or '', nodes[index + 1] - now}
end
return entries
