// The panel of properties: the chosen piece's, the stage's and its tuning.
#include "editor/bench.h"

#include "base/words.h"
#include "editor/model/inspector.h"
#include "editor/model/resize.h"
#include "editor/names.h"

#include <stdlib.h>

enum { ROW_PITCH = 29, COLUMN_STEP = 8, ROW_STEP = 2 };

static bool is_property(int32_t row)
{
    return row < PROPERTY_COUNT;
}

static Piece piece_for(Bench *bench, int32_t row)
{
    return row < PROPERTY_FIRST_OF_MAP ? selection_only(&bench->cursor.selection, bench->draft) : (Piece){0};
}

static bool is_number(int32_t row)
{
    return row == ROW_WIDTH || row == ROW_HEIGHT ||
           (is_property(row) &&
            (PROPERTIES[row].kind == VALUE_WHOLE || PROPERTIES[row].kind == VALUE_NUMBER));
}

static bool is_words(int32_t row)
{
    return is_property(row) && (PROPERTIES[row].kind == VALUE_TEXT || PROPERTIES[row].kind == VALUE_PUPPETS);
}

const char *panel_row_label(int32_t row)
{
    if (is_property(row))
        return TR(PROPERTIES[row].label);
    return row == ROW_WIDTH ? TR("Width") : row == ROW_HEIGHT ? TR("Height") : TR("Build a side room");
}

static const char *row_help(int32_t row)
{
    if (is_property(row))
        return TR(PROPERTIES[row].help);
    if (row == ROW_SIDE_ROOM)
        return TR("Adds a prop room past the end of the stage, and hands you the door to it.");
    return row == ROW_WIDTH ? TR("In tiles. The stage grows or shrinks at its far end.")
                            : TR("In tiles. The stage grows or shrinks at the top.");
}

static int32_t row_number(Bench *bench, int32_t row)
{
    if (is_property(row))
        return inspector_number(bench->draft, piece_for(bench, row), (PropertyId)row);
    return row == ROW_WIDTH ? bench->draft->width : bench->draft->height;
}

static Phrase number_words(int32_t row, int32_t number)
{
    if (row == PROPERTY_PERIOD && number == 0)
        return phrase("%s", TR("None"));
    if (row == PROPERTY_PERIOD || row == PROPERTY_ON || row == PROPERTY_PHASE || row == PROPERTY_REFILL_TICKS)
        // TRANSLATORS: ticks, and the same in seconds.
        return phrase(TR("%d (%d.%d s)"), number, number / TICKS_PER_SECOND,
                      number % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND);
    return phrase(row == PROPERTY_SPEED ? TR("%d%%") : "%d", number);
}

static Phrase row_value(Bench *bench, int32_t row)
{
    if (is_number(row))
        return number_words(row, row_number(bench, row));
    if (!is_property(row))
        return (Phrase){""};
    Piece piece = piece_for(bench, row);
    PropertyId id = (PropertyId)row;
    if (PROPERTIES[id].kind == VALUE_FLAG)
        return phrase("%s", row_number(bench, row) ? TR("Yes") : TR("No"));
    if (PROPERTIES[id].kind == VALUE_LINK) {
        Piece linked = piece_linked(bench->draft, piece.json, id);
        return linked.json ? phrase("%s %d", piece_label(linked).text, linked.id) : phrase("%s", TR("None"));
    }
    const char *text = inspector_text(bench->draft, piece, id);
    return PROPERTIES[id].kind == VALUE_TEXT ? phrase("%s", text) : name_in_words(text);
}

static void add_row(Bench *bench, int32_t row, Rect *rect)
{
    Widget widget = {.kind = WIDGET_ROW,
                     .pane = PANE_PANEL,
                     .rect = *rect,
                     .command = {DO_WORK_ROW, row},
                     .help = row_help(row),
                     .turns = is_property(row) ? PROPERTIES[row].kind != VALUE_TEXT : row != ROW_SIDE_ROOM};
    SDL_utf8strlcpy(widget.value, row_value(bench, row).text, sizeof widget.value);
    widgets_add(&bench->widgets, widget, panel_row_label(row));
    rect->y += ROW_PITCH;
}

static void follow_choice(Bench *bench, Piece chosen)
{
    if (chosen.json && chosen.json != bench->page_piece)
        bench->page = PANEL_PAGE_PIECE;
    else if (!chosen.json && bench->page_piece && bench->page == PANEL_PAGE_PIECE)
        bench->page = PANEL_PAGE_STAGE;
    bench->page_piece = chosen.json;
}

void panel_lay_out(Bench *bench)
{
    static const char *const PAGES[PANEL_PAGE_COUNT] = {TR_LATER("Piece"), TR_LATER("Stage"),
                                                        TR_LATER("Tuning")};
    static const int32_t OF_STAGE[] = {PROPERTY_STAGE_TITLE, PROPERTY_HEADING, PROPERTY_SET, PROPERTY_MUSIC,
                                       PROPERTY_DARK,        PROPERTY_TUNING,  ROW_WIDTH,    ROW_HEIGHT,
                                       ROW_SIDE_ROOM};
    Piece chosen = selection_only(&bench->cursor.selection, bench->draft);
    follow_choice(bench, chosen);
    for (int32_t page = 0; page < PANEL_PAGE_COUNT; page++) {
        Widget tab = {.kind = WIDGET_TAB,
                      .pane = PANE_PANEL,
                      .rect = {PANEL_CARD.x + 6 + 74 * (float)page, PANEL_CARD.y + 7, 70, 23},
                      .command = {DO_OPEN_PAGE, page},
                      .lit = (PanelPage)page == bench->page};
        widgets_add(&bench->widgets, tab, TR(PAGES[page]));
    }
    Rect rect = {PANEL_CARD.x + 4, PANEL_CARD.y + 72, PANEL_CARD.width - 10, ROW_PITCH - 2};
    for (int32_t at = 0; bench->page == PANEL_PAGE_PIECE && chosen.type && at < chosen.type->property_count;
         at++)
        if (inspector_shows(bench->draft, chosen, chosen.type->properties[at]))
            add_row(bench, (int32_t)chosen.type->properties[at], &rect);
    for (int at = 0; bench->page == PANEL_PAGE_STAGE && at < COUNT_OF(OF_STAGE); at++)
        add_row(bench, OF_STAGE[at], &rect);
    for (int32_t row = PROPERTY_TUNING; bench->page == PANEL_PAGE_TUNING && row < PROPERTY_COUNT; row++)
        add_row(bench, row, &rect);
}

static void resize(Bench *bench, int32_t row, int32_t size)
{
    int32_t grown = resize_to(bench->draft, row == ROW_WIDTH ? ACROSS : DOWN, size);
    cursor_choose(&bench->cursor, NULL);
    if (row_number(bench, row) != size)
        bench_refuse(bench, size < row_number(bench, row) ? TR("The stage can be no smaller.")
                                                          : TR("The stage can be no larger."));
    // Rows come and go at the top, and the floor should stay where it is seen.
    Place shift = {0, row == ROW_HEIGHT ? grown * TILE_PIXELS : 0};
    bench->camera.corner.y += (float)shift.y;
    bench->trail.count = 0;
    cursor_move(&bench->cursor, place_plus(bench->cursor.at, shift));
}

void panel_turn(Bench *bench, int32_t row, int32_t way)
{
    cursor_release(&bench->cursor);
    if (is_property(row))
        inspector_step(bench->draft, piece_for(bench, row), (PropertyId)row, way);
    else if (is_number(row))
        resize(bench, row, row_number(bench, row) + way * (row == ROW_WIDTH ? COLUMN_STEP : ROW_STEP));
    draft_commit(bench->draft);
}

void panel_reset(Bench *bench, int32_t row)
{
    cursor_release(&bench->cursor);
    if (is_property(row))
        inspector_reset(bench->draft, piece_for(bench, row), (PropertyId)row);
    draft_commit(bench->draft);
}

static void build_side_room(Bench *bench)
{
    cursor_release(&bench->cursor);
    if (!resize_add_side_room(bench->draft, &bench->palette)) {
        bench_refuse(bench, TR("The stage can be no larger."));
        return;
    }
    bench_take_brush(bench, palette_named(&bench->palette, "door"));
    bench->pane = PANE_STAGE;
    bench_tell(bench,
               TR("The room is built, past the end of the stage. Now put down the door that leads to it."));
}

void panel_work(Bench *bench, int32_t row)
{
    if (row == ROW_SIDE_ROOM) {
        build_side_room(bench);
    } else if (is_number(row) || is_words(row)) {
        bench_show_card(bench, CARD_TYPING);
        Typing *typing = &bench->typing;
        *typing = (Typing){.row = row, .untouched = true};
        SDL_utf8strlcpy(typing->text,
                        is_number(row) ? phrase("%d", row_number(bench, row)).text
                                       : inspector_text(bench->draft, piece_for(bench, row), (PropertyId)row),
                        sizeof typing->text);
    } else {
        panel_turn(bench, row, 1);
    }
}

Phrase panel_typing_help(const Bench *bench)
{
    int32_t row = bench->typing.row;
    if (!is_property(row) || !is_number(row))
        return phrase("%s", row_help(row));
    return phrase("%s %s", row_help(row),
                  phrase(TR("From %d to %d."), PROPERTIES[row].low, PROPERTIES[row].high).text);
}

bool panel_take_typing(Bench *bench)
{
    Draft *draft = bench->draft;
    const Typing *typing = &bench->typing;
    int32_t row = typing->row;
    if (typing->untouched && typing->text[0])
        return true;
    char *end = NULL;
    long number = strtol(typing->text, &end, 10);
    bool in_range =
        is_property(row) ? number >= PROPERTIES[row].low && number <= PROPERTIES[row].high : number > 0;
    Piece piece = piece_for(bench, row);
    if (!typing->text[0] && is_property(row)) {
        inspector_reset(draft, piece, (PropertyId)row);
    } else if (is_words(row)) {
        inspector_set_text(draft, piece, (PropertyId)row, typing->text);
    } else if (*end || !in_range) {
        bench_refuse(bench, TR("That needs a whole number within its range."));
        bench->typing.untouched = false;
        return false;
    } else if (is_property(row)) {
        inspector_set_number(draft, piece, (PropertyId)row, (int32_t)number);
    } else {
        resize(bench, row, (int32_t)SDL_min(number, INT32_MAX));
    }
    draft_commit(draft);
    return true;
}
