-- Writes a room, unless it has a higher fence or has ended. Then it returns its node and state.
local own, node, lease_ms, keep_ms, state, checkpoint = unpack(ARGV)
local fence, owner, stored = unpack(redis.call('HMGET', KEYS[1], 'fence', 'node', 'state'))
fence = tonumber(fence) or 0
if fence > tonumber(own) or (fence == tonumber(own) and stored == 'ended') then
    return {owner, stored}
end
redis.call('HSET', KEYS[1], 'fence', own, 'node', node, 'expires', now + lease_ms,
    'state', state, 'checkpoint', checkpoint)
redis.call('PEXPIRE', KEYS[1], keep_ms)
return false
