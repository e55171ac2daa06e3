#include "screens/medals/medal_toast.h"

#include "base/translation.h"

#define SHOWN_SECONDS 5.0F
#define FLIGHT_SECONDS 0.4F

// Over the heads of the house, where it hides nothing that can hurt.
static const Rect CARD = {8, 586, 372, 128};

void medal_toast_add(MedalToast *notice, Medal medal)
{
    notice->waiting |= medal_bit(medal);
}

static void show_next(MedalToast *notice, const UiContext *ui)
{
    Medal medal = 0;
    while (!(notice->waiting & medal_bit(medal)))
        medal++;
    Error unheeded = {0}; // the words do without the drawing
    *notice = (MedalToast){.waiting = notice->waiting & ~medal_bit(medal),
                           .showing = true,
                           .medal = medal,
                           .art = medal_art_load(ui, medal, &unheeded),
                           .drawn_at = ui->seconds};
    ui_play_sound(ui, SOUND_BELL);
}

void medal_toast_draw(MedalToast *notice, const UiContext *ui)
{
    if (!notice->showing && notice->waiting)
        show_next(notice, ui);
    if (!notice->showing)
        return;
    notice->age_seconds += fminf(ui_seconds_since(ui, notice->drawn_at), MAX_FRAME_SECONDS);
    notice->drawn_at = ui->seconds;
    notice->showing = notice->age_seconds < SHOWN_SECONDS;
    float flown_in = ease(notice->age_seconds / FLIGHT_SECONDS) *
                     ease((SHOWN_SECONDS - notice->age_seconds) / FLIGHT_SECONDS);
    Rect card = CARD;
    card.x = roundf(mix_float(-CARD.width - 10, CARD.x, flown_in));
    ui_draw_panel(ui, card, COLOUR_CREAM);
    if (notice->art.emblem)
        medal_draw(ui, &notice->art, true, (Placement){.at = {card.x + 60, card.y + 70}, .scale = 0.9F});
    const MedalInfo *words = medal_info(notice->medal);
    LabelStyle slug = {{card.x + 236, card.y + 32}, 14, COLOUR_TEAL, ALIGN_CENTRE, 240};
    ui_draw_label(ui, TR("A medal"), slug);
    ui_draw_label(ui, TR(words->title),
                  (LabelStyle){{slug.at.x, card.y + 56}, 22, COLOUR_PLUM, ALIGN_CENTRE, slug.fit});
    ui_draw_text_box(ui, TR(words->description), FACE_ITALIC,
                     (LabelStyle){.size = 18, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                     rect_around((Vec){slug.at.x, card.y + 89}, slug.fit, 50));
}
