#include "screens/playbill/career.h"

#include "keeps/medals.h"

void career_read(Career *career, const Content *content, Notices *notices)
{
    Error notice = {0};
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++)
        if (!saved_slot_load(content, SAVES_OF_PLAYER, slot, &career->slots[slot - 1], &notice))
            notices_add(notices, notice.text);
    if (!bests_load(content, SAVES_OF_PLAYER, &career->bests, &notice))
        notices_add(notices, notice.text);
    Medals medals;
    if (!medals_load(&medals, &notice))
        notices_add(notices, notice.text);
    career->medals = medals.count;
}

// A run of the player's own comes before one that was kept from the Understudy's seat.
int32_t career_newest_slot(const Career *career)
{
    const SavedRun *newest = NULL;
    for (const SavedRun *run = career->slots; run < career->slots + SLOT_COUNT; run++)
        if (run->stage &&
            (!newest || (run->guest == newest->guest ? run->written > newest->written : newest->guest)))
            newest = run;
    return newest ? (int32_t)(newest - career->slots) + 1 : SLOT_UNCHOSEN;
}

int32_t career_spare_slot(const Career *career)
{
    int32_t spare = SLOT_UNCHOSEN;
    for (int32_t slot = 1; slot <= SLOT_COUNT; slot++) {
        const SavedRun *run = &career->slots[slot - 1];
        if (!run->stage && !run->newer)
            return slot;
        if (run->guest && (spare == SLOT_UNCHOSEN || run->written < career->slots[spare - 1].written))
            spare = slot;
    }
    return spare;
}

bool career_find_slot(const Career *career, Booking *booking)
{
    const Opening *opening = &booking->opening;
    bool plays_tansy =
        booking->seat == WISH_HERO || (booking->seat == WISH_FIRST_FREE && booking->mode != MODE_JOIN);
    bool is_saved = !booking->stage.text[0] && !opening->double_bill && !opening->dev;
    if (!plays_tansy || !is_saved || booking->slot != SLOT_UNCHOSEN)
        return true;
    booking->slot = career_spare_slot(career);
    return booking->slot != SLOT_UNCHOSEN;
}
