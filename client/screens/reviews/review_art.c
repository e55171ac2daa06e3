#include "screens/reviews/review_art.h"

#include "screens/ui/display_names.h"

#define FIRST_STAR_SECONDS 0.5F
#define STAR_SECONDS 0.16F
#define STAR_ART_SIZE 50.0F
#define SMALL_STAR_SIZE 30.0F

enum { CUTTING_LEFT = CENTRE_X - 330, CUTTING_TOP = 16 };
enum { COLUMN_LEFT = CENTRE_X - 286, COLUMN_WIDTH = 572, TABLE_TOP = 452, TABLE_PITCH = 29 };

static const Rect PROSE = {COLUMN_LEFT + 124, 262, COLUMN_WIDTH - 124, 158};

void star_draw(const UiContext *ui, bool won, Vec centre, float size)
{
    // A small one has a raster of its own, since shrinking the large one would roughen it.
    Sprite *star = sprite_load_group(ui->canvas, "print/review-star.svg", won ? "won" : "empty",
                                     size < SMALL_STAR_SIZE ? 0.6F : 1.5F, &(Error){0});
    if (star)
        sprite_draw(ui->canvas, star, (Placement){.at = centre, .scale = size / STAR_ART_SIZE});
}

static Vec place_in_row(int32_t star, Vec centre, float size)
{
    return (Vec){roundf(centre.x + ((float)star - (STAR_COUNT - 1) / 2.0F) * size * 1.12F), centre.y};
}

void star_draw_row(const UiContext *ui, int32_t won, Vec centre, float size)
{
    for (int32_t star = 0; star < STAR_COUNT; star++)
        star_draw(ui, star < won, place_in_row(star, centre, size), size);
}

int32_t review_stars_shown(const Review *review, float seconds)
{
    float stamped = floorf((seconds - FIRST_STAR_SECONDS) / STAR_SECONDS) + 1;
    return (int32_t)clamp_float(stamped, 0, (float)stars_won(review->par, &review->result));
}

static void draw_masthead(const UiContext *ui, const Review *review)
{
    const Level *stage = review->stage;
    text_draw(ui->canvas, TR("The Evening Joist"), (Vec){CENTRE_X, 82},
              (TextStyle){.face = FACE_LABEL,
                          .size = 44,
                          .colour = COLOUR_INK,
                          .align = ALIGN_CENTRE,
                          .fit = COLUMN_WIDTH});
    ui_draw_italic(ui, TR("Late edition"),
                   (LabelStyle){{COLUMN_LEFT - 20, 120}, 16, COLOUR_INK, ALIGN_LEFT, 120});
    ui_draw_label(ui, stage_text(stage_title(stage)),
                  (LabelStyle){{CENTRE_X, 120}, 15, COLOUR_PLUM, ALIGN_CENTRE, 350});
    ui_draw_italic(ui, TR("Price one button"),
                   (LabelStyle){{COLUMN_LEFT + COLUMN_WIDTH + 20, 120}, 16, COLOUR_INK, ALIGN_RIGHT, 120});
}

static void draw_stars(const UiContext *ui, const Review *review, float seconds)
{
    const Vec centre = {CENTRE_X, 226};
    int32_t shown = review_stars_shown(review, seconds);
    int32_t won = stars_won(review->par, &review->result);
    bool still = stage_renderer_options(ui->stage_renderer)->no_shake;
    for (int32_t star = 0; star < STAR_COUNT; star++) {
        float landed = ease((seconds - FIRST_STAR_SECONDS) / STAR_SECONDS - (float)star);
        star_draw(ui, star < shown, place_in_row(star, centre, STAR_ART_SIZE),
                  STAR_ART_SIZE * (star < shown && !still ? mix_float(1.5F, 1, landed) : 1));
    }
    if (review->earlier_stars == 0 || review->earlier_stars == won || shown < won)
        return;
    bool best = won > review->earlier_stars;
    ui_draw_italic(
        ui, best ? TR("Your best yet") : ui_format(TR("Your best: %d"), review->earlier_stars).text,
        (LabelStyle){{CENTRE_X + 218, 234}, 20, best ? COLOUR_TEAL : COLOUR_INK, ALIGN_CENTRE, 136});
}

static void draw_prose(const UiContext *ui, const Review *review)
{
    UiText prose = ui_format("%s\n%s%s%s", review_line_on_stage(review), review_line_on_tansy(review).text,
                             review->had_understudy ? " " : "",
                             review->had_understudy ? review_line_on_understudy(review).text : "");
    ui_draw_text_box(ui, prose.text, FACE_BOOK, (LabelStyle){.size = 24, .colour = COLOUR_INK}, PROSE);
    ui_draw_italic(ui, TR("Our critic"),
                   (LabelStyle){{COLUMN_LEFT + 54, 407}, 17, COLOUR_INK, ALIGN_CENTRE, 112});
}

// What she did, to set beside what the star asks for.
static UiText achieved_text(Star star, const StageResult *result)
{
    switch (star) {
    case STAR_TAKES:
        return ui_format_number(result->takes_lost);
    case STAR_HITS:
        return ui_format_number(result->hits_taken);
    case STAR_TIME:
        return ui_format_time(result->ticks);
    case STAR_APPLAUSE:
        return ui_format_number(result->applause);
    default:
        return (UiText){""};
    }
}

static void draw_table(const UiContext *ui, const Review *review)
{
    const float left = COLUMN_LEFT + 100;
    const float right = COLUMN_LEFT + COLUMN_WIDTH - 70;
    shape_rect(ui->canvas, (Rect){COLUMN_LEFT, TABLE_TOP - 26, COLUMN_WIDTH, 1}, COLOUR_INK);
    for (Star star = 0; star < STAR_COUNT; star++) {
        float y = (float)(TABLE_TOP + (int32_t)star * TABLE_PITCH);
        bool won = star_shortfall(star, review->par, &review->result) == 0;
        Colour colour = won ? COLOUR_INK : COLOUR_WIRE;
        UiText achieved = achieved_text(star, &review->result);
        star_draw(ui, won, (Vec){left - 20, y - 6}, 22);
        float width = ui_draw_label(ui, star_requirement(star, review->par).text,
                                    (LabelStyle){{left, y}, 17, colour, ALIGN_LEFT, 310});
        if (!achieved.text[0])
            continue;
        float figures =
            ui_draw_figures(ui, achieved.text, (LabelStyle){{right, y}, 19, colour, ALIGN_RIGHT, 84});
        ui_draw_dotted_line(ui, left + width, right - figures, y);
    }
}

void review_draw(const UiContext *ui, const Review *review, float seconds)
{
    ui_draw_art_with_shadow(ui, ui->art[UI_ART_CUTTING], (Placement){.at = {CUTTING_LEFT, CUTTING_TOP}});
    ui_draw_art(ui, UI_ART_PIN, (Placement){.at = {CENTRE_X, CUTTING_TOP + 16}});
    draw_masthead(ui, review);
    ui_draw_figures(ui, review_headline(review),
                    (LabelStyle){{CENTRE_X, 180}, 40, COLOUR_INK, ALIGN_CENTRE, COLUMN_WIDTH});
    draw_stars(ui, review, seconds);
    draw_prose(ui, review);
    draw_table(ui, review);
    Rect box = {COLUMN_LEFT, 590, COLUMN_WIDTH, 46};
    shape_rect(ui->canvas, box, COLOUR_PLUM);
    shape_frame(ui->canvas, rect_inset(box, 3), 1, COLOUR_CREAM);
    ui_draw_figures(ui, review_advice(review).text,
                    (LabelStyle){{CENTRE_X, box.y + 30}, 21, COLOUR_PAPER, ALIGN_CENTRE, COLUMN_WIDTH - 30});
}
