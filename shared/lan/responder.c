#include "lan/responder.h"

#include "base/hash.h"
#include "base/ip.h"

#define SENDER_COST (SECONDS(1) / LAN_REPLIES_PER_SENDER)
#define TOTAL_COST (SECONDS(1) / LAN_REPLIES_TOTAL)
#define BURST SECONDS(1)

// A reply that either budget refuses is spent from neither.
static bool spend_on_reply(LanResponder *responder, uint32_t sender_ip, Micros now)
{
    uint64_t hash = hash_number(HASH_START, (int32_t)sender_ip);
    Budget *sender = &responder->sender_budgets[(hash ^ hash >> 32) % LAN_SENDER_SLOTS];
    return budget_allows(&responder->total_budget, now, TOTAL_COST, BURST) &&
           budget_try_spend(sender, now, SENDER_COST, BURST) &&
           budget_try_spend(&responder->total_budget, now, TOTAL_COST, BURST);
}

size_t lan_respond(LanResponder *responder, uint32_t sender_ip, const uint8_t *bytes, size_t size, Micros now,
                   uint8_t reply[LAN_DATAGRAM_SIZE])
{
    LanReply answer = {.instance = responder->instance};
    if (!ip_is_local(sender_ip) || !lan_query_read(bytes, size, &answer) ||
        !spend_on_reply(responder, sender_ip, now))
        return 0;

    responder->describe(responder->owner, &answer.info);
    if (answer.info.wants_password)
        answer.info.room_count = 0;
    return lan_reply_write(reply, &answer);
}
