// The ending: a run's results, and the menu that follows any match.
#include "screens/overlays/overlays.h"

#include "base/translation.h"
#include "screens/overlays/duel_overlays.h"
#include "screens/overlays/score_card.h"
#include "screens/ui/display_names.h"

enum { MENU_TOP = 506, MENU_MARGIN = 24, ITEM_HEIGHT = 34, MOST_ROWS = 4 };

// Whoever in the queue plays next, before any rematch, or NULL.
static const Person *next_player(const HudState *state)
{
    const LobbyView *view = state->lobby;
    const Person *next = NULL;
    if (!view || !match_choice_yields_to_queue(&view->choice))
        return NULL;
    for (const Person *person = view->people; person < view->people + view->person_count; person++)
        if (person->queue_place && !person->away && (!next || person->queue_place < next->queue_place))
            next = person;
    return next;
}

// In a show only Tansy's player can restart. A local bot playing her restarts when asked to.
static bool can_restart(const HudState *state)
{
    return !hud_state_is_spectator(state) && !state->server_lost && !next_player(state) &&
           (match_is_contest(hud_state_match(state)) || !state->online ||
            state->fill_in_bot == FILL_IN_BOT_PLAYING || hud_state_player(state, ROLE_HERO) != NO_PLAYER);
}

static bool can_swap_roles(const HudState *state)
{
    return state->online && !state->server_lost && !match_is_contest(hud_state_match(state)) &&
           !hud_state_has_free_seat(state) && !hud_state_is_spectator(state) && !next_player(state);
}

static bool lost_opening_night(const HudState *state)
{
    return state->frame->tableau.run.opening_night && hud_state_match(state)->outcome != OUTCOME_WON;
}

static void add_restart_item(Menu *menu, const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    if (match_is_contest(match))
        menu_add(menu, PLAY_COMMAND_CONTINUE, TR("Rematch"),
                 hud_state_waits_for_opponent(state)              ? TR("waiting for your opponent")
                 : match->seats[0].ready || match->seats[1].ready ? TR("your opponent wants one")
                 : match_is_duel(match)                           ? TR("play another duel")
                                                                  : TR("the same stage again"),
                 NULL);
    else if (match->outcome == OUTCOME_WON && match->one_stage)
        menu_add(menu, PLAY_COMMAND_CONTINUE, TR("Play it again"), TR("from its start"), NULL);
    else if (match->outcome == OUTCOME_WON)
        menu_add(menu, PLAY_COMMAND_CONTINUE, TR("A second house"), TR("hard mode: faster, more foes"), NULL);
    else
        menu_add(menu, PLAY_COMMAND_CONTINUE, TR("Retry the stage"),
                 lost_opening_night(state) ? TR("no longer Opening night") : TR("from its start"), NULL);
}

static UiText what_follows(const HudState *state, const char *otherwise)
{
    const Person *next = next_player(state);
    if (state->lobby && state->lobby_seconds_left && state->lobby->proposal.kind == PROPOSAL_NONE)
        return ui_format(TR("everyone goes in %d s"), state->lobby_seconds_left);
    return next ? ui_format(TR("%s plays next"), person_title(next->name, next->id).text)
                : ui_format("%s", otherwise);
}

// A harmless first item, for a key press that was meant for the scene.
static void add_stay_item(Menu *menu, const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    const char *reason = !state->roster->taken[match->hero_seat] ? TR("wait for a new player")
                         : match_is_contest(match)               ? TR("stay in the room")
                                                                 : TR("Tansy’s player may restart");
    menu_add(menu, PLAY_COMMAND_NONE, TR("Stay"), what_follows(state, reason).text, NULL)->quotes = true;
}

static void add_lobby_item(Menu *menu, const HudState *state)
{
    if (!state->lobby || state->server_lost || hud_state_is_spectator(state))
        return;
    menu_add(menu, PLAY_COMMAND_LOBBY, TR("The green room"),
             what_follows(state, TR("choose what to play next")).text, NULL)
        ->quotes = true;
}

// Only the players of a lost show are likely to want the same again.
static bool leads_to_lobby(const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    return match_is_contest(match) || match->outcome == OUTCOME_WON || next_player(state);
}

Menu ending_menu(const HudState *state, OverlayCursor cursor)
{
    Menu menu = {.first = {CENTRE_X - 270, MENU_TOP, 540, ITEM_HEIGHT},
                 .visible_rows = MOST_ROWS,
                 .top = cursor.scroll_top};
    if (leads_to_lobby(state))
        add_lobby_item(&menu, state);
    if (can_restart(state))
        add_restart_item(&menu, state);
    else if (!state->server_lost && menu.count == 0)
        add_stay_item(&menu, state);
    if (can_restart(state) && lost_opening_night(state) && hud_state_player(state, ROLE_HERO) != NO_PLAYER)
        menu_add(&menu, PLAY_COMMAND_RESTART_SHOW, TR("Start over"), TR("a new Opening night"), NULL);
    if (!leads_to_lobby(state))
        add_lobby_item(&menu, state);
    overlay_add_queue_item(&menu, state);
    if (can_swap_roles(state))
        menu_add(&menu, PLAY_COMMAND_SWAP_ROLES, TR("Swap roles"), TR("and play again"), NULL);
    overlay_add_leave_item(&menu, state, cursor);
    return menu;
}

typedef struct {
    const char *label;
    UiText value;
} Statistic;

static void draw_run_statistics(const UiContext *ui, const HudState *state)
{
    const Tableau *tableau = &state->frame->tableau;
    const Run *run = &tableau->run;
    // The final bow is not timed, as in the best times.
    int32_t ticks = tableau->tansy.state == TANSY_BOWING ? tableau->tansy.state_since : tableau->tick;
    // A winning Understudy sees their own score, Notices, as the headline.
    bool by_notices =
        tableau->match.outcome != OUTCOME_WON && hud_state_player(state, ROLE_UNDERSTUDY) != NO_PLAYER;
    const Statistic scores[] = {{TR("Applause"), ui_format_number(run->applause)},
                                {TR("Notices"), ui_format_number(run->notices)}};
    const Statistic lines[] = {
        {TR("Time"), ui_format_time(run->earlier_ticks + ticks)},
        {TR("Stages cleared"), ui_format_number(run->stages_cleared)},
        {TR("Secrets found"), ui_format_number(run->secrets)},
        {TR("Takes lost"), ui_format_number(run_takes_lost(run))},
        {TR("Hits taken"), ui_format_number(run->hits_taken)},
        {TR("Jeers"), ui_format_number(run->jeers)},
        scores[!by_notices],
        {TR("Puppets controlled"), ui_format_number(run->possessions)},
    };
    bool had_understudy = by_notices || run->possessions > 0 || run->notices > 0;
    int count = COUNT_OF(lines) - (had_understudy ? 0 : 2);
    ui_draw_label(ui, scores[by_notices].label,
                  (LabelStyle){{CENTRE_X, 272}, 17, COLOUR_PLUM, ALIGN_CENTRE, 0});
    float width = ui_draw_figures(ui, scores[by_notices].value.text,
                                  (LabelStyle){{CENTRE_X, 330}, 60, COLOUR_INK, ALIGN_CENTRE, 0});
    if (state->new_best && !by_notices) {
        Vec at = {roundf(CENTRE_X + width / 2 + 56), 300};
        ui_draw_art_with_shadow(ui, ui->art[UI_ART_ROSETTE], (Placement){.at = at});
        ui_draw_label(ui, TR("Best"), (LabelStyle){{at.x, at.y + 4}, 12, COLOUR_PAPER, ALIGN_CENTRE, 36});
    }
    for (int i = 0; i < count; i++) {
        int row = i / 2;
        statistic_draw(ui, lines[i].label, lines[i].value.text,
                       (Rect){i % 2 ? CENTRE_X + 22.0F : CENTRE_X - 272.0F,
                              (float)(380 + row * (had_understudy ? 31 : 40)), 250, 0});
    }
}

void contest_ending_draw(const UiContext *ui, const HudState *state, Rect dialog)
{
    if (match_is_duel(hud_state_match(state)))
        duel_ending_draw(ui, state, dialog);
    else
        double_bill_ending_draw(ui, state, dialog);
}

bool ending_has_story(const HudState *state)
{
    return state->frame->rules.level->scene[0] != '\0' && !hud_state_match(state)->one_stage;
}

void ending_draw(const UiContext *ui, const HudState *state, OverlayCursor cursor)
{
    static const struct {
        const char *heading, *text;
    } OUTCOME_TEXTS[OUTCOME_COUNT] = {
        [OUTCOME_WON] =
            {TR_LATER("The end"),
             TR_LATER("Miss Tansy has spoken her line.\nThe run closed this afternoon, after ninety years.")},
        [OUTCOME_OUT_OF_TAKES] =
            {TR_LATER("Out of takes"),
             TR_LATER("Tansy has no takes (lives) left.\nShe is being pressed under a book.")},
        [OUTCOME_CURTAIN] = {TR_LATER("Curtain"),
                             TR_LATER("Too many Jeers have brought the curtain down.\nThe audience jeers "
                                      "when she hits moths and bobbins.")},
    };
    const MatchState *match = hud_state_match(state);
    Menu menu = ending_menu(state, cursor);
    Rect dialog = RESULT_DIALOG;
    dialog.height = (float)(MENU_TOP + min_i32(menu.count, MOST_ROWS) * ITEM_HEIGHT + MENU_MARGIN) - dialog.y;
    if (match_is_contest(match)) {
        contest_ending_draw(ui, state, dialog);
    } else {
        int32_t outcome = max_i32(match->outcome, OUTCOME_WON);
        if (outcome == OUTCOME_WON && match->one_stage)
            ui_draw_dialog(ui, dialog, TR("Bravo"),
                           TR("Tansy has taken her bow.\nShe is saving her line for the whole show."));
        else if (outcome == OUTCOME_WON && !ending_has_story(state))
            ui_draw_dialog(
                ui, dialog, TR("Bravo"),
                TR("Tansy has completed this custom stage.\nShe is saving her line for the real show."));
        else
            ui_draw_dialog(ui, dialog, TR(OUTCOME_TEXTS[outcome].heading), TR(OUTCOME_TEXTS[outcome].text));
        draw_run_statistics(ui, state);
        if (glove_has_player(&state->frame->tableau.glove)) {
            ui_draw_ribbon(ui, rect_around((Vec){CENTRE_X, dialog.y}, 380, 36),
                           outcome == OUTCOME_WON ? COLOUR_TEAL : COLOUR_PLUM);
            ui_draw_label(ui, outcome == OUTCOME_WON ? TR("Tansy wins") : TR("The Understudy wins"),
                          (LabelStyle){{CENTRE_X, dialog.y + 6}, 19, COLOUR_PAPER, ALIGN_CENTRE, 330});
        }
    }
    ui_draw_divider(ui, (Vec){CENTRE_X, MENU_TOP - 8}, dialog.width - 80);
    if (state->server_lost)
        ui_draw_hint_panel(ui, &(KeyHint){.text = TR("The connection to the server has ended.")}, 1,
                           (Vec){CENTRE_X, dialog.y + dialog.height}, COLOUR_GILT);
    menu_draw(ui, &menu, cursor.item);
}
