#include "screens/medals/notice.h"

#include "base/words.h"

#define SHOWN_SECONDS 5.0F
#define FLIGHT_SECONDS 0.4F

// Over the heads of the house, where it hides nothing that can hurt.
static const Rect CARD = {8, 586, 372, 128};

void medal_notice_add(MedalNotice *notice, Medal medal)
{
    notice->waiting |= medal_bit(medal);
}

static void show_next(MedalNotice *notice, const Kit *kit)
{
    Medal medal = 0;
    while (!(notice->waiting & medal_bit(medal)))
        medal++;
    Error unheeded = {0}; // the words do without the drawing
    *notice = (MedalNotice){.waiting = notice->waiting & ~medal_bit(medal),
                            .showing = true,
                            .medal = medal,
                            .art = medal_art_load(kit, medal, &unheeded),
                            .drawn_at = kit->seconds};
    kit_sound(kit, SOUND_BELL);
}

void medal_notice_draw(MedalNotice *notice, const Kit *kit)
{
    if (!notice->showing && notice->waiting)
        show_next(notice, kit);
    if (!notice->showing)
        return;
    notice->age_seconds += fminf(kit_since(kit, notice->drawn_at), LONGEST_FRAME_SECONDS);
    notice->drawn_at = kit->seconds;
    notice->showing = notice->age_seconds < SHOWN_SECONDS;
    float flown_in = ease(notice->age_seconds / FLIGHT_SECONDS) *
                     ease((SHOWN_SECONDS - notice->age_seconds) / FLIGHT_SECONDS);
    Rect card = CARD;
    card.x = roundf(mix_float(-CARD.width - 10, CARD.x, flown_in));
    print_card(kit, card, COLOUR_CREAM);
    if (notice->art.emblem)
        medal_draw(kit, &notice->art, true, (Placing){.at = {card.x + 60, card.y + 70}, .scale = 0.9F});
    const MedalWords *words = medal_words(notice->medal);
    Slug slug = {{card.x + 236, card.y + 32}, 14, COLOUR_TEAL, ALIGN_CENTRE, 240};
    print_label(kit, TR("A medal"), slug);
    print_label(kit, TR(words->title),
                (Slug){{slug.at.x, card.y + 56}, 22, COLOUR_PLUM, ALIGN_CENTRE, slug.fit});
    print_within(kit, TR(words->feat), FACE_ITALIC,
                 (Slug){.size = 18, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                 rect_around((Vec){slug.at.x, card.y + 89}, slug.fit, 50));
}
