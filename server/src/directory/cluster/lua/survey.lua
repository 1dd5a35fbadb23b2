-- Forgets the nodes that have fallen silent, and returns the values of one of the two hashes.
for _, node in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now)) do
    redis.call('ZREM', KEYS[1], node)
    redis.call('HDEL', KEYS[2], node)
    redis.call('HDEL', KEYS[3], node)
end
return redis.call('HVALS', ARGV[1] == 'reports' and KEYS[2] or KEYS[3])
