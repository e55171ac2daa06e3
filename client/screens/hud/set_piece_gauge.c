// While a set piece is fought, its title, its wave and the puppets that are left take the minimap's place.
#include "screens/hud/hud_private.h"

#include "screens/ui/display_names.h"
#include "sim/casting.h"
#include "sim/set_piece.h"

enum { PIPS_X = 730, PIPS_WIDTH = 96, FLASH_TICKS = 60 };

const char *set_piece_title(const Level *level, int32_t piece)
{
    const char *title = level->texts[piece].title;
    return title[0] ? stage_text(title) : TR("Set piece");
}

int32_t set_piece_last_wave(const Level *level, int32_t piece)
{
    const SetPiece *set_piece = level_set_piece(level, piece);
    int32_t last = 1;
    for (int32_t slot = 0; slot < set_piece->slot_count; slot++)
        last = max_i32(last, level->things[set_piece->slots[slot]].wave);
    return last;
}

// One for each puppet: solid on stage, pale while it waits for its wave, and a stub once it is folded.
static void draw_pips(const UiContext *ui, const Frame *frame, int32_t count)
{
    const Rules *rules = &frame->rules;
    const Tableau *tableau = &frame->tableau;
    float pitch = fminf(13, PIPS_WIDTH / (float)max_i32(1, count));
    float x = PIPS_X + (PIPS_WIDTH - pitch * (float)count) / 2;
    for (int32_t slot = 0; slot < level_set_piece(rules->level, tableau->fight.piece)->slot_count; slot++) {
        if (casting_puppet(rules, tableau, slot) == NO_ACTOR_TYPE)
            continue;
        int32_t thing = casting_thing(rules, tableau, slot);
        bool folded = thing_spent(tableau, thing);
        bool waiting = rules->level->things[thing].wave > tableau->fight.wave;
        Rect pip = {roundf(x), folded ? 700 : 687, floorf(pitch) - 2, folded ? 5 : 18};
        shape_rect(ui->canvas, pip, folded ? COLOUR_BUFF : waiting ? COLOUR_PAPER : COLOUR_CORAL);
        shape_frame(ui->canvas, pip, 1, folded ? COLOUR_FADED : COLOUR_INK);
        x += pitch;
    }
}

int32_t set_piece_waves_up_to(const Frame *frame, int32_t last)
{
    const Tableau *tableau = &frame->tableau;
    const SetPiece *piece = level_set_piece(frame->rules.level, tableau->fight.piece);
    int32_t count = 0, counted = 0;
    for (int32_t slot = 0; slot < piece->slot_count; slot++) {
        int32_t wave = casting_slot_thing(&frame->rules, tableau, slot)->wave;
        if (wave == counted || wave > last || casting_puppet(&frame->rules, tableau, slot) == NO_ACTOR_TYPE)
            continue;
        counted = wave;
        count++;
    }
    return count;
}

static UiText wave_text(const Frame *frame)
{
    return ui_format(TR("wave %d of %d"), max_i32(1, set_piece_waves_up_to(frame, frame->tableau.fight.wave)),
                     set_piece_waves_up_to(frame, WAVE_CAP));
}

bool set_piece_gauge_draw(const UiContext *ui, const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    if (!fight_is_on(tableau))
        return false;
    CastTally tally = set_piece_tally(&frame->rules, tableau);
    float flash = 1 - ease((frame_ticks(frame) - (float)tableau->fight.wave_since) / FLASH_TICKS);
    ui_draw_panel(ui, (Rect){380, 678, 520, 36}, colour_mix(COLOUR_CREAM, COLOUR_GILT, flash));
    ui_draw_label(ui, set_piece_title(frame->rules.level, tableau->fight.piece),
                  (LabelStyle){{392, 701}, 14, COLOUR_PLUM, ALIGN_LEFT, 226});
    ui_draw_figures(ui, wave_text(frame).text, (LabelStyle){{724, 701}, 14, COLOUR_INK, ALIGN_RIGHT, 100});
    draw_pips(ui, frame, tally.count);
    ui_draw_figures(ui, ui_format(TR("%d left"), tally.count - tally.folded).text,
                    (LabelStyle){{892, 702}, 16, COLOUR_INK, ALIGN_RIGHT, 62});
    return true;
}
