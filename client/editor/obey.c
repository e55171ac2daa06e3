// What each command does.
#include "editor/bench.h"

#include "base/words.h"
#include "editor/model/carpentry.h"
#include "editor/model/pieces.h"
#include "editor/model/resize.h"
#include "editor/model/tiles.h"

// The start is moved only for as long as it takes to read the stage.
static Level *level_from_cursor(Bench *bench)
{
    Draft *draft = bench->draft;
    const Stuff *start = store_named(&bench->store, "start");
    hand_release(&bench->hand);
    carpentry_put(draft, start, carpentry_plan(draft, start, bench->hand.at, bench->hand.at));
    Level *level =
        level_from_document(bench->binder.path.text, draft_document(draft), draft->cast, NULL, &(Error){0});
    draft_abandon(draft);
    if (level && level_assets_exist(level, &(Error){0}))
        return level;
    level_destroy(level);
    level = bench_playable_level(bench);
    if (level)
        bench_refuse(bench, TR("Tansy cannot stand there. Move the cursor to some open floor."));
    level_destroy(level);
    return NULL;
}

static void play(Bench *bench, Level *level)
{
    Error error = {0};
    if (!level)
        return;
    bench->pans = bench->scrubs = bench->trail_fell_short = false;
    bench->trail.count = 0;
    if (!run_through_open(&bench->run_through, bench->kit, bench->content, &bench->defaults, level, &error))
        bench_regret(bench, error.text);
}

static void host(Bench *bench)
{
    Level *level = bench_playable_level(bench);
    if (level)
        filing_save(bench, DO_HOST);
    level_destroy(level);
}

static void splice(Bench *bench, Axis axis, int32_t count)
{
    Place cell = cell_of(bench->hand.at);
    hand_choose(&bench->hand, NULL);
    if (resize_at(bench->draft, axis, axis == ACROSS ? cell.x : cell.y, count) == 0)
        bench_refuse(bench,
                     count < 0 ? TR("The stage can be no smaller.") : TR("The stage can be no larger."));
    draft_commit(bench->draft);
    hand_move(&bench->hand, bench->hand.at);
}

static void zoom(Bench *bench, int32_t by)
{
    Vec cursor = camera_to_canvas(bench->camera, bench->hand.at);
    bool at_cursor =
        rect_holds(CAMERA_WINDOW, cursor) && (bench->by_keys || rect_holds(CAMERA_WINDOW, bench->pointer));
    camera_zoom(&bench->camera, by, at_cursor ? cursor : rect_centre(CAMERA_WINDOW));
}

static void go_to_first(Bench *bench, int32_t kind)
{
    Piece piece = piece_first(bench->draft, kind);
    if (piece.json)
        bench_go_to(bench, place_minus(area_feet(piece.box), (Place){0, 1}));
    else
        bench_refuse(bench, TR("The stage has none."));
}

static void follow_link(Bench *bench)
{
    Piece piece = hand_piece_under(&bench->hand);
    if (!piece.json)
        piece = selection_only(&bench->hand.selection, bench->draft);
    for (int32_t at = 0; piece.type && at < piece.type->property_count; at++) {
        PropertyId id = piece.type->properties[at];
        Piece linked =
            PROPERTIES[id].kind == VALUE_LINK ? piece_linked(bench->draft, piece.json, id) : (Piece){0};
        if (linked.json) {
            bench_go_to(bench, area_centre(linked.box));
            hand_choose(&bench->hand, linked.json);
            return;
        }
    }
    bench_refuse(bench, TR("Point at a piece that is tied to another."));
}

static void take_neighbour(Bench *bench, int32_t way)
{
    const Store *store = &bench->store;
    bench_take_stuff(bench,
                     &store->stuffs[(bench->hand.stuff - store->stuffs + way + store->count) % store->count]);
}

static void unless(Bench *bench, bool done, const char *why_not)
{
    if (!done)
        bench_refuse(bench, why_not);
}

static void copy(Bench *bench, bool cuts)
{
    if (!hand_copy(&bench->hand)) {
        bench_refuse(bench, TR("Select something first."));
        return;
    }
    if (cuts)
        hand_erase(&bench->hand);
    bench_tell(bench, TR("Copied. Paste takes it up."));
}

static void paste(Bench *bench)
{
    Hand *hand = &bench->hand;
    if (hand->tool == TOOL_PASTE && (bench->by_keys || rect_holds(CAMERA_WINDOW, bench->pointer))) {
        hand_press(hand, (Press){0});
        hand_release(hand);
        return;
    }
    hand_take_tool(hand, TOOL_PASTE);
    unless(bench, hand->tool == TOOL_PASTE, TR("Nothing has been copied yet."));
}

static bool obey_edit(Bench *bench, Deed deed)
{
    Hand *hand = &bench->hand;
    if (deed >= DO_SELECT && deed <= DO_ERASE) {
        hand_take_tool(hand, (Tool)(deed - DO_SELECT));
    } else if (deed == DO_PASTE) {
        paste(bench);
    } else if (deed == DO_COPY || deed == DO_CUT) {
        copy(bench, deed == DO_CUT);
    } else if (deed == DO_DELETE) {
        unless(bench, hand_erase(hand), TR("Select something first."));
    } else if (deed == DO_SELECT_ALL) {
        hand_take_tool(hand, TOOL_SELECT);
        selection_of_cells(&hand->selection, bench->draft, tiles_whole(bench->draft));
    } else if (deed == DO_UNDO) {
        unless(bench, hand_undo(hand), TR("There is nothing to undo."));
    } else if (deed == DO_REDO) {
        unless(bench, hand_redo(hand), TR("There is nothing to redo."));
    } else if (deed == DO_TURN_ROUND) {
        unless(bench, hand_turn_round(hand), TR("Select something first."));
    } else if (deed >= DO_ADD_COLUMN && deed <= DO_DROP_ROW) {
        splice(bench, deed <= DO_DROP_COLUMN ? ACROSS : DOWN,
               deed == DO_ADD_COLUMN || deed == DO_ADD_ROW ? 1 : -1);
    } else {
        return false;
    }
    return true;
}

static bool obey_look(Bench *bench, Command command)
{
    switch (command.deed) {
    case DO_SAMPLE:
        if (hand_take_sample(&bench->hand))
            bench_take_stuff(bench, bench->hand.stuff);
        break;
    case DO_NEXT_STUFF:
    case DO_LAST_STUFF:
        take_neighbour(bench, command.deed == DO_NEXT_STUFF ? 1 : -1);
        break;
    case DO_TAKE_STUFF:
        bench_take_stuff(bench, &bench->store.stuffs[command.which]);
        break;
    case DO_TAKE_SLOT:
        bench_take_stuff(bench, bench->slots[command.which]);
        break;
    case DO_OPEN_DRAWER:
        bench->drawer = (Drawer)command.which;
        bench->drawer_top = 0;
        break;
    case DO_SCROLL_DRAWER:
        bench_scroll_drawer(bench, command.which);
        break;
    case DO_OPEN_PAGE:
        bench->page = (PanelPage)command.which;
        break;
    case DO_ZOOM_IN:
    case DO_ZOOM_OUT:
        zoom(bench, command.deed == DO_ZOOM_IN ? 1 : -1);
        break;
    case DO_SHOW_LEAP:
        bench->shows_leap = !bench->shows_leap;
        break;
    case DO_GO_TO_START:
    case DO_GO_TO_EXIT:
        go_to_first(bench, command.deed == DO_GO_TO_START ? THING_START : THING_EXIT);
        break;
    case DO_FOLLOW_LINK:
        follow_link(bench);
        break;
    case DO_NEXT_PROBLEM:
    case DO_SHOW_PROBLEM:
        bench_refresh(bench);
        bench_show_problem(bench, command.deed == DO_NEXT_PROBLEM ? bench->problem_shown + 1 : command.which);
        break;
    default:
        return false;
    }
    return true;
}

static void obey_errand(Bench *bench, Command command)
{
    switch (command.deed) {
    case DO_NOTHING:
        break;
    case DO_WORK_ROW:
        panel_work(bench, command.which);
        break;
    case DO_END_TYPING:
        if (panel_take_typing(bench))
            bench_show_card(bench, CARD_NONE);
        break;
    case DO_PLAY:
        play(bench, level_from_cursor(bench));
        break;
    case DO_PLAY_FROM_START:
        play(bench, bench_playable_level(bench));
        break;
    case DO_PROVE:
        proving_begin(bench);
        break;
    case DO_STOP_PROVING:
        proving_stop(bench);
        break;
    case DO_WATCH_PROOF:
        proving_watch(bench);
        break;
    case DO_HOST:
        host(bench);
        break;
    case DO_SAVE:
    case DO_SAVE_AND_LEAVE:
        filing_save(bench, command.deed == DO_SAVE ? DO_NOTHING : DO_LEAVE);
        break;
    case DO_SHOW_KEYS:
        bench_show_card(bench, CARD_KEYS);
        break;
    case DO_LEAVE:
        bench->quits = false;
        hand_release(&bench->hand);
        bench_show_card(bench, binder_has_unsaved(&bench->binder, bench->draft) ? CARD_LEAVING_UNSAVED
                                                                                : CARD_LEAVING);
        break;
    case DO_CLOSE_CARD:
        bench_show_card(bench, CARD_NONE);
        break;
    default:
        filing_answer(bench, command.deed);
        break;
    }
}

void bench_obey(Bench *bench, Command command)
{
    if (!obey_edit(bench, command.deed) && !obey_look(bench, command))
        obey_errand(bench, command);
    bench_keep_camera(bench);
}
