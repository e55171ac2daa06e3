#include "screens/medals/medal_toast.h"

#include "base/translation.h"

#define SHOWN_SECONDS 5.0F
#define SLIDE_SECONDS 0.4F

// Below the stage, where it hides no hazard.
static const Rect PANEL = {8, 586, 372, 128};

void medal_toast_add(MedalToast *toast, Medal medal)
{
    toast->waiting |= medal_bit(medal);
}

static void show_next(MedalToast *toast, const UiContext *ui)
{
    Medal medal = 0;
    while (!(toast->waiting & medal_bit(medal)))
        medal++;
    Error ignored = {0}; // the text is shown even without the picture
    *toast = (MedalToast){.waiting = toast->waiting & ~medal_bit(medal),
                          .showing = true,
                          .medal = medal,
                          .art = medal_art_load(ui, medal, &ignored),
                          .drawn_at = ui->seconds};
    ui_play_sound(ui, SOUND_BELL);
}

void medal_toast_draw(MedalToast *toast, const UiContext *ui)
{
    if (!toast->showing && toast->waiting)
        show_next(toast, ui);
    if (!toast->showing)
        return;
    toast->age_seconds += fminf(ui_seconds_since(ui, toast->drawn_at), MAX_FRAME_SECONDS);
    toast->drawn_at = ui->seconds;
    toast->showing = toast->age_seconds < SHOWN_SECONDS;
    float slid_in =
        ease(toast->age_seconds / SLIDE_SECONDS) * ease((SHOWN_SECONDS - toast->age_seconds) / SLIDE_SECONDS);
    Rect panel = PANEL;
    panel.x = roundf(mix_float(-PANEL.width - 10, PANEL.x, slid_in));
    ui_draw_panel(ui, panel, COLOUR_CREAM);
    if (toast->art.emblem)
        medal_draw(ui, &toast->art, true, (Placement){.at = {panel.x + 60, panel.y + 70}, .scale = 0.9F});
    const MedalInfo *info = medal_info(toast->medal);
    LabelStyle style = {{panel.x + 236, panel.y + 32}, 14, COLOUR_TEAL, ALIGN_CENTRE, 240};
    ui_draw_label(ui, TR("A medal"), style);
    ui_draw_label(ui, TR(info->title),
                  (LabelStyle){{style.at.x, panel.y + 56}, 22, COLOUR_PLUM, ALIGN_CENTRE, style.fit});
    ui_draw_text_box(ui, TR(info->description), FACE_ITALIC,
                     (LabelStyle){.size = 18, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                     rect_around((Vec){style.at.x, panel.y + 89}, style.fit, 50));
}
