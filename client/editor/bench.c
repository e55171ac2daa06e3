#include "editor/bench.h"

#include "base/words.h"
#include "editor/model/pieces.h"
#include "editor/model/properties.h"
#include "editor/names.h"

#include <string.h>

static void sketch_again(Bench *bench)
{
    ParsedDraft *parsed = &bench->parsed;
    const Content *content = bench->content;
    level_destroy(parsed->sketch);
    parsed->sketch = level_sketch(draft_document(bench->draft), &content->cast);
    parsed->revision = bench->draft->history.revision;
    parsed->edition++;
    if (!parsed->sketch)
        return;
    scenery_drop_missing(parsed->sketch);
    Programme programme;
    Rules rules = programme_rules(&programme, content_programme(content, parsed->sketch, &programme));
    memset(&parsed->stage, 0, sizeof parsed->stage);
    parsed->stage.tableau.run.second_house = true;
    stage_begin(&rules, &parsed->stage, 1);
    parsed->frame =
        (Frame){.rules = rules, .role = ROLE_AUDIENCE, .tableau = parsed->stage.tableau, .fraction = 1};
}

void bench_refresh(Bench *bench)
{
    ParsedDraft *parsed = &bench->parsed;
    uint64_t revision = bench->draft->history.revision;
    bool first = parsed->edition == 0;
    if (first || parsed->revision != revision)
        sketch_again(bench);
    if (first || (parsed->checked_revision != revision && bench->cursor.drag == DRAG_NONE)) {
        stage_check(draft_document(bench->draft), &bench->content->cast, &parsed->problems);
        parsed->bounds = stage_bounds(draft_document(bench->draft));
        parsed->checked_revision = revision;
    }
}

void bench_sound(Bench *bench)
{
    const Level *sketch = bench->parsed.sketch;
    if (!bench->kit->audio)
        return;
    audio_follow(bench->kit->audio, NULL);
    if (sketch && strcmp(sketch->music, bench->music) != 0) {
        SDL_strlcpy(bench->music, sketch->music, sizeof bench->music);
        audio_play(bench->kit->audio, bench->music);
    }
}

void bench_tell(Bench *bench, const char *news)
{
    bench->news = phrase("%s", news);
    bench->news_at = bench->kit->seconds;
}

void bench_refuse(Bench *bench, const char *why)
{
    kit_sound(bench->kit, SOUND_MENU_REFUSE);
    bench_tell(bench, why);
}

void bench_show_card(Bench *bench, Card card)
{
    cursor_release(&bench->cursor);
    bench->pans = bench->scrubs = false;
    bench->card = card;
    bench->card_focus = (Command){0};
}

void bench_show_error(Bench *bench, const char *cause)
{
    kit_sound(bench->kit, SOUND_MENU_REFUSE);
    bench->error_words = phrase("%s", cause);
    bench_show_card(bench, CARD_ERROR);
}

void bench_keep_camera(Bench *bench)
{
    camera_keep_on_map(&bench->camera, cell_corner((Place){bench->draft->width, bench->draft->height}));
}

void bench_move_cursor(Bench *bench, Place to)
{
    int32_t way = sign_i32(cell_of(to).x - cell_of(bench->cursor.at).x);
    if (way != 0)
        bench->leap_way = way;
    cursor_move(&bench->cursor, to);
}

bool bench_shows_cursor(const Bench *bench)
{
    return bench->by_keys || bench->cursor.drag != DRAG_NONE || rect_holds(CAMERA_WINDOW, bench->pointer);
}

void bench_press(Bench *bench, Press press)
{
    cursor_press(&bench->cursor, press);
    if (bench->draft->history.open_count > 0)
        kit_sound(bench->kit, press.erases ? SOUND_DUCK : SOUND_LAND);
}

void bench_go_to(Bench *bench, Place place)
{
    cursor_release(&bench->cursor);
    cursor_move(&bench->cursor, cell_centre(cell_of(place)));
    camera_centre_on(&bench->camera, bench->cursor.at);
    bench_keep_camera(bench);
    bench->by_keys = true;
}

void bench_show_problem(Bench *bench, int32_t index)
{
    const Problems *problems = &bench->parsed.problems;
    if (problems->count == 0) {
        bench_tell(bench, TR("There are no problems."));
        return;
    }
    bench->problem_shown = index % problems->count;
    bench->problems_top =
        clamp_i32(bench->problems_top, bench->problem_shown - PROBLEM_LINES + 1, bench->problem_shown);
    const Problem *problem = &problems->list[bench->problem_shown];
    if (problem->placed)
        bench_go_to(bench, (Place){problem->x, problem->y - 1});
    cursor_choose(&bench->cursor, piece_with_id(bench->draft, problem->object_id).json);
    bench_tell(bench, bench_problem_words(bench, problem).text);
}

// The loader names a property as files do, and the panel has other words for it.
static Phrase cause_in_words(Piece piece, const char *cause)
{
    for (int32_t at = 0; at < piece.type->property_count; at++) {
        PropertyId id = piece.type->properties[at];
        size_t length = strlen(PROPERTIES[id].name);
        if (strncmp(cause, PROPERTIES[id].name, length) != 0 || cause[length] != ':')
            continue;
        if (PROPERTIES[id].kind == VALUE_LINK && !property_value(piece.json, id))
            return phrase(TR("“%s” is tied to nothing. Drag its red knob."), TR(PROPERTIES[id].label));
        return phrase("%s%s", TR(PROPERTIES[id].label), cause + length);
    }
    return phrase("%s", cause);
}

Phrase bench_problem_words(Bench *bench, const Problem *problem)
{
    Piece piece = piece_with_id(bench->draft, problem->object_id);
    if (!piece.type)
        return phrase("%s", problem->cause);
    return phrase("%s · %s", piece_label(piece).text, cause_in_words(piece, problem->cause).text);
}

void bench_scroll_drawer(Bench *bench, int32_t rows)
{
    int32_t count = 0;
    for (int32_t at = 0; at < bench->palette.count; at++)
        count += bench->palette.brushes[at].drawer == bench->drawer;
    int32_t last_top = (count + DRAWER_COLUMNS - 1) / DRAWER_COLUMNS - DRAWER_ROWS;
    bench->drawer_top = clamp_i32(bench->drawer_top + rows, 0, last_top);
}

void bench_take_brush(Bench *bench, const Brush *brush)
{
    cursor_take_brush(&bench->cursor, brush);
    bench->drawer = brush->drawer;
    int32_t place = 0;
    for (const Brush *before = bench->palette.brushes; before < brush; before++)
        place += before->drawer == brush->drawer;
    int32_t row = place / DRAWER_COLUMNS;
    bench->drawer_top = clamp_i32(bench->drawer_top, row - DRAWER_ROWS + 1, row);
    bench_scroll_drawer(bench, 0);
}

Level *bench_playable_level(Bench *bench)
{
    cursor_release(&bench->cursor);
    bench_refresh(bench);
    if (bench->parsed.problems.count > 0) {
        bench_show_problem(bench, 0);
        bench_refuse(bench, phrase(TR("Mend this first. %s"), bench->news.text).text);
        return NULL;
    }
    Error error = {0};
    Level *level = level_from_document(bench->file.path.text, draft_document(bench->draft),
                                       &bench->content->cast, NULL, &error);
    if (!level)
        bench_show_error(bench, error.text);
    return level;
}
