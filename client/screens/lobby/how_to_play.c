#include "screens/lobby/how_to_play.h"

#include "screens/overlays/overlays.h"
#include "screens/overlays/score_card.h"
#include "screens/ui/display_names.h"

#define DIALOG ((Rect){CENTRE_X - 540, 20, 1080, 680})

enum { COLUMN_WIDTH = 470, COLUMN_GAP = 50 };

static UiText match_rules(Programme programme, const Tuning *tuning)
{
    if (programme == PROGRAMME_DUEL)
        return ui_format("%s\n%s", match_kind_rules(MATCH_DUEL, tuning, 0).text,
                         match_kind_rules(MATCH_DUEL, tuning, 1).text);
    if (programme == PROGRAMME_DOUBLE_BILL)
        return match_kind_rules(MATCH_DOUBLE_BILL, tuning, 0);
    return ui_format("%s", TR("Tansy must reach the end of each stage.\nThe Understudy wins if she runs out "
                              "of takes (lives)."));
}

static const char *role_description(Role role)
{
    return role == ROLE_HERO
               ? TR("Fold (defeat) foes with your parasol, or sling buttons at them. A hit costs you card "
                    "(health). Every attack warns first: jump it, duck it, or strike before it comes.")
               : TR("You are a flying glove. Step into any foe, and attack with it. Hold the attack to delay "
                    "it, and catch her as she lands. Before a fight, you can cast (choose) its foes.");
}

static void draw_role(const UiContext *ui, Role role, float left, float top)
{
    Rect ribbon = {left + 60, top, COLUMN_WIDTH - 60, 36};
    ui_draw_ribbon(ui, ribbon, seat_colour((int32_t)role));
    role_badge_draw(ui, role, (Vec){left + 28, top + 18}, 28);
    ui_draw_label(
        ui, role == ROLE_HERO ? TR("Tansy, the hero") : TR("The Understudy, the enemy"),
        (LabelStyle){
            {rect_centre(ribbon).x, ribbon.y + 25}, 20, COLOUR_PAPER, ALIGN_CENTRE, ribbon.width - 60});
    ui_draw_text_box(ui, role_description(role), FACE_ITALIC,
                     (LabelStyle){.size = 23, .colour = COLOUR_INK, .align = ALIGN_LEFT},
                     (Rect){left, top + 54, COLUMN_WIDTH, 124});
    key_table_draw_role(ui, role, (Rect){left, top + 186, COLUMN_WIDTH, 238});
}

void how_to_play_draw(const UiContext *ui, Programme programme, const Tuning *tuning)
{
    KeyHint close = {.key = input_confirm_key_name(ui->input, 0), .text = TR("close")};
    ui_dim(ui, DIM_BEHIND_DIALOG);
    float top = ui_draw_dialog(ui, DIALOG, TR("How to play"), match_rules(programme, tuning).text) + 18;
    draw_role(ui, ROLE_HERO, CENTRE_X - COLUMN_GAP / 2.0F - COLUMN_WIDTH, top);
    draw_role(ui, ROLE_UNDERSTUDY, CENTRE_X + COLUMN_GAP / 2.0F, top);
    ui_draw_hints(ui, &close, 1, (Vec){CENTRE_X, DIALOG.y + DIALOG.height - 42}, COLOUR_PLUM);
}
