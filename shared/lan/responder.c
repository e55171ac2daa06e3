#include "lan/responder.h"

#include "base/hash.h"
#include "base/ip.h"

// Each reply spends a share of a second, and up to a second may be spent ahead.
static Micros after_spending(Micros spent_until, Micros now, int32_t per_second)
{
    return (spent_until > now ? spent_until : now) + SECONDS(1) / per_second;
}

static bool take_allowance(LanResponder *responder, uint32_t sender_ip, Micros now)
{
    uint64_t hash = hash_number(HASH_START, (int32_t)sender_ip);
    Micros *slot = &responder->sender_spent_until[(hash ^ hash >> 32) % LAN_SENDER_SLOTS];
    Micros sender = after_spending(*slot, now, LAN_REPLIES_PER_SENDER);
    Micros all = after_spending(responder->spent_until, now, LAN_REPLIES_TOTAL);
    if (sender > now + SECONDS(1) || all > now + SECONDS(1))
        return false;
    *slot = sender;
    responder->spent_until = all;
    return true;
}

size_t lan_respond(LanResponder *responder, uint32_t sender_ip, const uint8_t *bytes, size_t size, Micros now,
                   uint8_t reply[LAN_DATAGRAM_SIZE])
{
    LanReply answer = {.instance = responder->instance};
    if (!ip_is_local(sender_ip) || !lan_query_read(bytes, size, &answer) ||
        !take_allowance(responder, sender_ip, now))
        return 0;

    responder->describe(responder->owner, &answer.info);
    if (answer.info.wants_password)
        answer.info.room_count = 0;
    return lan_reply_write(reply, &answer);
}
