// The playbill as it is seen: the sheet, its type, and the company on either side of it.
#include "screens/playbill/pages.h"

#include "base/words.h"
#include "screens/cards/cards.h"
#include "screens/names.h"

enum { MEASURE = 536 };

static void draw_masthead(const Kit *kit)
{
    text_draw(kit->canvas, TR("The Attic Theatre"), (Vec){CENTRE_X, 79},
              (TextStyle){.face = FACE_LABEL,
                          .size = 22,
                          .colour = COLOUR_INK,
                          .align = ALIGN_CENTRE,
                          .spacing = 4,
                          .fit = 480});
}

static void draw_title(const Kit *kit)
{
    draw_masthead(kit);
    print_italic(kit, TR("Ninetieth year of the run, and positively the last performance"),
                 (Slug){{CENTRE_X, 104}, 20, COLOUR_PLUM, ALIGN_CENTRE, 490});
    print_art(kit, PRINT_TITLE, (Placing){.at = {CENTRE_X, 121}});
    print_art(kit, PRINT_PEAR, (Placing){.at = {400, 170}});
    print_art(kit, PRINT_PEAR, (Placing){.at = {880, 170}, .flip = true});
    print_italic(kit, TR("or, The Closing Line"),
                 (Slug){{CENTRE_X, 344}, 29, COLOUR_INK, ALIGN_CENTRE, MEASURE});
    print_rule(kit, (Vec){CENTRE_X, 363}, MEASURE);
}

static void draw_heading(const Kit *kit, Page page)
{
    draw_masthead(kit);
    print_label(kit, page_heading(page), (Slug){{CENTRE_X + 2, 150}, 48, COLOUR_MARIGOLD, ALIGN_CENTRE, 520});
    print_label(kit, page_heading(page), (Slug){{CENTRE_X, 148}, 48, COLOUR_PLUM, ALIGN_CENTRE, 520});
    const char *introduction = page_introduction(page);
    print_centred(kit, introduction, (Slug){{CENTRE_X, 230}, 23, COLOUR_INK, ALIGN_CENTRE, 500});
    print_rule(kit, (Vec){CENTRE_X, introduction[0] ? 294 : 180}, MEASURE);
}

static void draw_foot(const Kit *kit, const MenuLine *line)
{
    print_rule(kit, (Vec){CENTRE_X, 613}, MEASURE);
    if (line->help)
        print_italic(kit, line->help, (Slug){{CENTRE_X, 641}, 20, COLOUR_INK, ALIGN_CENTRE, 500});
    KeyName choose = input_choose_name(kit->input, 0);
    const char *how = choice_is_typed(line->choice)    ? TR("Type it in")
                      : choice_is_turned(line->choice) ? TR("Left and right to change")
                                                       : TR("Arrows to choose");
    print_label(kit, phrase(TR("%s  ·  %s to go on"), how, choose.text).text,
                (Slug){{CENTRE_X, 665}, 12, COLOUR_PLUM, ALIGN_CENTRE, 480});
}

static void draw_best(const Kit *kit, const char *title, const char *aside, Best best, float y)
{
    float left = 386 + print_label(kit, title, (Slug){{386, y}, 17, COLOUR_INK, ALIGN_LEFT, 180});
    left += 10 + print_italic(kit, aside, (Slug){{left + 10, y}, 20, COLOUR_PLUM, ALIGN_LEFT, 700 - left});
    Slug figure = {{800, y}, 19, COLOUR_INK, ALIGN_RIGHT, 90};
    float width = best.ticks ? print_figures(kit, phrase_number(best.applause).text, figure)
                             : print_italic(kit, TR("not yet"), figure);
    print_leader(kit, left, figure.at.x - width, y);
    figure.at.x = 894;
    if (best.ticks)
        print_figures(kit, phrase_time(best.ticks).text, figure);
}

static void draw_bests(const Playbill *playbill, const Kit *kit)
{
    const Programme *show = &playbill->content->show;
    float pitch = floorf(300 / (float)(show->act_count + 2));
    float y = 256;
    print_label(kit, TR("Applause"), (Slug){{800, 218}, 13, COLOUR_PLUM, ALIGN_RIGHT, 120});
    print_label(kit, TR("Time"), (Slug){{894, 218}, 13, COLOUR_PLUM, ALIGN_RIGHT, 80});
    for (int32_t act = 0; act < show->act_count; act++) {
        const Words *heading = &show->acts[act]->heading;
        draw_best(kit, stage_words(heading->title), stage_words(heading->text), playbill->bests.acts[act], y);
        y += pitch;
    }
    draw_best(kit, TR("The whole show"), "", playbill->bests.show, y + 14);
    draw_best(kit, TR("Second house"), "", playbill->bests.second_house, y + 14 + pitch);
}

static void draw_page(const Playbill *playbill, const Kit *kit)
{
    Menu menu = page_menu(playbill);
    int cursor = playbill->cursors[playbill->page];
    menu_draw(kit, &menu, cursor);
    if (playbill->page == PAGE_KEYS) {
        print_label(kit, page_heading(PAGE_KEYS), (Slug){{CENTRE_X, 90}, 36, COLOUR_PLUM, ALIGN_CENTRE, 480});
        print_rule(kit, (Vec){CENTRE_X, 112}, MEASURE);
        keys_draw(kit, (Rect){CENTRE_X - 270, 128, 540, 494});
        return;
    }
    if (playbill->page == PAGE_FRONT)
        draw_title(kit);
    else
        draw_heading(kit, playbill->page);
    if (playbill->page == PAGE_BESTS)
        draw_bests(playbill, kit);
    if (playbill->page == PAGE_REGRET)
        print_paragraph(kit, playbill->regret.text, FACE_BOOK,
                        (Slug){{CENTRE_X, 250}, 25, COLOUR_INK, ALIGN_CENTRE, 500});
    if (playbill->page == PAGE_CALLING)
        print_figures(kit, playbill->form.address,
                      (Slug){{CENTRE_X, 420}, 26, COLOUR_INK, ALIGN_CENTRE, 500});
    draw_foot(kit, menu_line_at(&menu, cursor));
}

void playbill_draw(const Playbill *playbill, const Kit *kit, float flown)
{
    theatre_draw_curtain(kit->theatre, 1, kit->seconds);
    if (flown >= 1)
        return;
    apron_draw(&kit->apron, kit->canvas, APRON_POSING, flown, kit->seconds);
    Vec shift = canvas_shift(kit->canvas, (Vec){0, roundf(-740 * ease(flown))});
    print_lifted(kit, kit->prints[PRINT_SHEET], (Placing){.at = {CENTRE_X - 320, 16}});
    print_art(kit, PRINT_PIN, (Placing){.at = {333, 30}});
    print_art(kit, PRINT_PIN, (Placing){.at = {947, 30}});
    draw_page(playbill, kit);
    canvas_shift(kit->canvas, shift);
}
