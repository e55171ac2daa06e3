#include "game/inbox.h"

// After so much silence a player's keys are let go.
enum { KEYS_HELD_TICKS = 30 };

void inbox_open(Inbox *inbox, int32_t clock)
{
    *inbox = (Inbox){.newest = clock - INBOX_TICKS, .heard_at = clock};
}

// A press that missed its tick is made on the next one.
static Intent overtake(Intent late, Intent intent)
{
    intent.pressed |= late.pressed;
    if (late.order != ORDER_NONE && intent.order == ORDER_NONE)
        intent.order = late.order;
    return intent;
}

void inbox_post(Inbox *inbox, int32_t clock, const Intent *intents, int32_t count, int32_t newest)
{
    for (int32_t i = 0; i < count; i++) {
        int32_t tick = newest - (count - 1 - i);
        if (tick <= inbox->newest || tick > clock + INBOX_TICKS)
            continue;
        inbox->newest = tick;
        inbox->heard_at = clock;
        if (tick <= clock) {
            inbox->standing = overtake(inbox->standing, intents[i]);
        } else {
            inbox->waiting[tick % INBOX_TICKS] = intents[i];
            inbox->waiting_for[tick % INBOX_TICKS] = tick;
        }
    }
}

Intent inbox_take(Inbox *inbox, int32_t clock)
{
    int32_t tick = clock + 1;
    Intent intent = inbox->standing;
    if (inbox->waiting_for[tick % INBOX_TICKS] == tick)
        intent = overtake(inbox->standing, inbox->waiting[tick % INBOX_TICKS]);
    else if (inbox_silence(inbox, clock) > KEYS_HELD_TICKS)
        intent.held = 0;
    inbox->standing = intent_sustained(intent);
    return intent;
}

int32_t inbox_silence(const Inbox *inbox, int32_t clock)
{
    return clock - inbox->heard_at;
}
