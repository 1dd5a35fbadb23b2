-- Returns since when Redis has had its data, and a room's fence, node, state and what is left of its
-- lease; after that, its checkpoint too.
local since = redis.call('GET', KEYS[2])
local fence, node, state, expires = unpack(redis.call('HMGET', KEYS[1], 'fence', 'node', 'state', 'expires'))
if not fence then
    return {since, false}
end
local left_ms = math.max((tonumber(expires) or 0) - now, 0)
return {since, {fence, node, state, left_ms, left_ms == 0 and redis.call('HGET', KEYS[1], 'checkpoint') or ''}}
