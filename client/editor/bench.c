#include "editor/bench.h"

#include "base/translation.h"
#include "editor/model/pieces.h"
#include "editor/model/properties.h"
#include "editor/names.h"

#include <string.h>

static void sketch_again(Editor *editor)
{
    ParsedDraft *parsed = &editor->parsed;
    const Content *content = editor->content;
    level_destroy(parsed->sketch);
    parsed->sketch = level_build_preview(draft_document(editor->draft), &content->cast);
    parsed->revision = editor->draft->history.revision;
    parsed->edition++;
    if (!parsed->sketch)
        return;
    scenery_drop_missing(parsed->sketch);
    Playlist playlist;
    Rules rules = playlist_rules(&playlist, content_playlist(content, parsed->sketch, &playlist));
    memset(&parsed->stage, 0, sizeof parsed->stage);
    parsed->stage.tableau.run.second_house = true;
    stage_begin(&rules, &parsed->stage, 1);
    parsed->frame =
        (Frame){.rules = rules, .role = ROLE_AUDIENCE, .tableau = parsed->stage.tableau, .fraction = 1};
}

void bench_refresh(Editor *editor)
{
    ParsedDraft *parsed = &editor->parsed;
    uint64_t revision = editor->draft->history.revision;
    bool first = parsed->edition == 0;
    if (first || parsed->revision != revision)
        sketch_again(editor);
    if (first || (parsed->checked_revision != revision && editor->cursor.drag == DRAG_NONE)) {
        stage_check(draft_document(editor->draft), &editor->content->cast, &parsed->problems);
        parsed->bounds = stage_bounds(draft_document(editor->draft));
        parsed->checked_revision = revision;
    }
}

void bench_sound(Editor *editor)
{
    const Level *sketch = editor->parsed.sketch;
    if (!editor->kit->audio)
        return;
    audio_update(editor->kit->audio, NULL);
    if (sketch && strcmp(sketch->music, editor->music) != 0) {
        SDL_strlcpy(editor->music, sketch->music, sizeof editor->music);
        audio_play_music(editor->kit->audio, editor->music);
    }
}

void bench_tell(Editor *editor, const char *news)
{
    editor->news = ui_format("%s", news);
    editor->news_at = editor->kit->seconds;
}

void bench_refuse(Editor *editor, const char *why)
{
    ui_play_sound(editor->kit, SOUND_MENU_REFUSE);
    bench_tell(editor, why);
}

void bench_show_card(Editor *editor, Card card)
{
    cursor_release(&editor->cursor);
    editor->pans = editor->scrubs = false;
    editor->card = card;
    editor->card_focus = (Command){0};
}

void bench_show_error(Editor *editor, const char *cause)
{
    ui_play_sound(editor->kit, SOUND_MENU_REFUSE);
    editor->error_words = ui_format("%s", cause);
    bench_show_card(editor, CARD_ERROR);
}

void bench_keep_camera(Editor *editor)
{
    camera_keep_on_map(&editor->camera, cell_corner((Coord){editor->draft->width, editor->draft->height}));
}

void bench_move_cursor(Editor *editor, Coord to)
{
    int32_t way = sign_i32(cell_of(to).x - cell_of(editor->cursor.at).x);
    if (way != 0)
        editor->leap_way = way;
    cursor_move(&editor->cursor, to);
}

bool bench_shows_cursor(const Editor *editor)
{
    return editor->by_keys || editor->cursor.drag != DRAG_NONE ||
           rect_contains(CAMERA_WINDOW, editor->pointer);
}

void bench_press(Editor *editor, Press press)
{
    cursor_press(&editor->cursor, press);
    if (editor->draft->history.open_count > 0)
        ui_play_sound(editor->kit, press.erases ? SOUND_DUCK : SOUND_LAND);
}

void bench_go_to(Editor *editor, Coord place)
{
    cursor_release(&editor->cursor);
    cursor_move(&editor->cursor, cell_centre(cell_of(place)));
    camera_centre_on(&editor->camera, editor->cursor.at);
    bench_keep_camera(editor);
    editor->by_keys = true;
}

void bench_show_problem(Editor *editor, int32_t index)
{
    const Problems *problems = &editor->parsed.problems;
    if (problems->count == 0) {
        bench_tell(editor, TR("There are no problems."));
        return;
    }
    editor->problem_shown = index % problems->count;
    editor->problems_top =
        clamp_i32(editor->problems_top, editor->problem_shown - PROBLEM_LINES + 1, editor->problem_shown);
    const Problem *problem = &problems->list[editor->problem_shown];
    if (problem->placed)
        bench_go_to(editor, (Coord){problem->x, problem->y - 1});
    cursor_choose(&editor->cursor, piece_with_id(editor->draft, problem->object_id).json);
    bench_tell(editor, bench_problem_words(editor, problem).text);
}

// The loader names a property as files do, and the panel has other words for it.
static UiText cause_in_words(MapObject piece, const char *cause)
{
    for (int32_t at = 0; at < piece.type->property_count; at++) {
        PropertyId id = piece.type->properties[at];
        size_t length = strlen(property_info(id)->name);
        if (strncmp(cause, property_info(id)->name, length) != 0 || cause[length] != ':')
            continue;
        if (property_info(id)->kind == VALUE_LINK && !property_value(piece.json, id))
            return ui_format(TR("“%s” is tied to nothing. Drag its red knob."), TR(property_info(id)->label));
        return ui_format("%s%s", TR(property_info(id)->label), cause + length);
    }
    return ui_format("%s", cause);
}

UiText bench_problem_words(Editor *editor, const Problem *problem)
{
    MapObject piece = piece_with_id(editor->draft, problem->object_id);
    if (!piece.type)
        return ui_format("%s", problem->cause);
    return ui_format("%s · %s", piece_label(piece).text, cause_in_words(piece, problem->cause).text);
}

void bench_scroll_drawer(Editor *editor, int32_t rows)
{
    int32_t count = 0;
    for (int32_t at = 0; at < editor->palette.count; at++)
        count += editor->palette.brushes[at].drawer == editor->drawer;
    int32_t last_top = (count + DRAWER_COLUMNS - 1) / DRAWER_COLUMNS - DRAWER_ROWS;
    editor->drawer_top = clamp_i32(editor->drawer_top + rows, 0, last_top);
}

void bench_take_brush(Editor *editor, const Brush *brush)
{
    cursor_take_brush(&editor->cursor, brush);
    editor->drawer = brush->drawer;
    int32_t place = 0;
    for (const Brush *before = editor->palette.brushes; before < brush; before++)
        place += before->drawer == brush->drawer;
    int32_t row = place / DRAWER_COLUMNS;
    editor->drawer_top = clamp_i32(editor->drawer_top, row - DRAWER_ROWS + 1, row);
    bench_scroll_drawer(editor, 0);
}

Level *bench_playable_level(Editor *editor)
{
    cursor_release(&editor->cursor);
    bench_refresh(editor);
    if (editor->parsed.problems.count > 0) {
        bench_show_problem(editor, 0);
        bench_refuse(editor, ui_format(TR("Mend this first. %s"), editor->news.text).text);
        return NULL;
    }
    Error error = {0};
    Level *level = level_from_document(editor->file.path.text, draft_document(editor->draft),
                                       &editor->content->cast, NULL, &error);
    if (!level)
        bench_show_error(editor, error.text);
    return level;
}
