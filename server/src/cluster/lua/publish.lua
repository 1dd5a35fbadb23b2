-- Writes a room, unless it has a successor or has ended. Then it returns its node and state.
local own, node, lease_ms, keep_ms, state, is_stopping, checkpoint = unpack(ARGV)
local fence, owner, stored, expires, untried =
    unpack(redis.call('HMGET', KEYS[1], 'fence', 'node', 'state', 'expires', 'untried'))
own, fence = tonumber(own), tonumber(fence) or 0
if fence >= own and stored == 'ended' then
    return {owner, stored}
elseif fence > own then
    -- A node that has taken a room may never run it. It succeeds only with its first write.
    local has_written, has_lapsed = tonumber(untried) ~= fence, (tonumber(expires) or 0) <= now
    -- A stopping node could not take the room back later, so it gives way only to one that lives.
    if has_written and not (has_lapsed and is_stopping == '1' and state ~= 'ended') then
        return {owner, stored}
    elseif not has_lapsed then
        return false
    end
end
redis.call('HSET', KEYS[1], 'fence', ARGV[1], 'node', node, 'expires', now + lease_ms,
    'state', state, 'checkpoint', checkpoint, 'untried', '')
redis.call('PEXPIRE', KEYS[1], keep_ms)
return false
