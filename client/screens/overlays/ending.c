// The notices that are posted when a show is over, and half way through a double bill.
#include "screens/overlays/overlays.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"

#define NOTICE ((Rect){CENTRE_X - 330, 84, 660, 540})

enum { MENU_TOP = 506, LINE_HEIGHT = 34, MOST_LINES = 3 };

static bool waits_for_rival(const HudState *state)
{
    const Seat *seats = hud_state_match(state)->seats;
    return seats[0].ready != seats[1].ready && state->players[hud_state_awaited_seat(state)] == NO_PLAYER;
}

// Outside a double bill it is for Tansy to say, and a bot of ours says what we tell it.
static bool may_ask_again(const HudState *state)
{
    return !hud_state_is_spectator(state) && !state->server_lost &&
           (hud_state_match(state)->double_bill || !state->online ||
            state->fill_in_bot == FILL_IN_BOT_PLAYING || hud_state_player(state, ROLE_HERO) != NO_PLAYER);
}

static bool may_change_parts(const HudState *state)
{
    return state->online && !state->server_lost && !hud_state_match(state)->double_bill &&
           !hud_state_has_free_seat(state) && hud_state_player(state, ROLE_HERO) != NO_PLAYER;
}

static void add_going_again(Menu *menu, const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    if (match->double_bill)
        menu_add(menu, PLAY_COMMAND_CONTINUE, TR("A rematch"),
                 waits_for_rival(state)                           ? TR("asked for; waiting")
                 : match->seats[0].ready || match->seats[1].ready ? TR("your rival wants one")
                                                                  : TR("the same act again"),
                 NULL);
    else if (match->outcome == OUTCOME_WON)
        menu_add(menu, PLAY_COMMAND_CONTINUE, TR("A second house"), TR("faster, and with more foes"), NULL);
    else
        menu_add(menu, PLAY_COMMAND_CONTINUE, TR("Start over"), TR("from the top of this act"), NULL);
}

Menu ending_menu(const HudState *state, CardCursor cursor)
{
    Menu menu = {.first = {CENTRE_X - 270, MENU_TOP, 540, LINE_HEIGHT}};
    if (may_ask_again(state))
        add_going_again(&menu, state);
    else if (!state->server_lost) // first, so that one more press meant for the scene does nothing
        menu_add(&menu, PLAY_COMMAND_NONE, TR("Stay"),
                 state->roster->taken[hud_state_match(state)->hero_seat] ? TR("Tansy may go again")
                                                                         : TR("another Tansy may come"),
                 NULL);
    if (may_change_parts(state))
        menu_add(&menu, PLAY_COMMAND_SWAP_ROLES, TR("Change parts"), TR("and go again"), NULL);
    card_add_leave(&menu, state, cursor);
    menu.first.y += (float)((MOST_LINES - menu.count) * LINE_HEIGHT) / 2;
    return menu;
}

typedef struct {
    const char *label;
    UiText figure;
} Result;

static void draw_figure(const UiContext *ui, const char *label, const char *figure, Rect line)
{
    float left =
        line.x + ui_draw_label(ui, label,
                               (LabelStyle){{line.x, line.y}, 16, COLOUR_INK, ALIGN_LEFT, line.width * 0.7F});
    float right = line.x + line.width;
    right -= ui_draw_figures(ui, figure, (LabelStyle){{right, line.y}, 19, COLOUR_PLUM, ALIGN_RIGHT, 0});
    ui_draw_dotted_line(ui, left, right, line.y);
}

static void draw_run(const UiContext *ui, const HudState *state)
{
    const Tableau *tableau = &state->frame->tableau;
    const Run *run = &tableau->run;
    // As for a best time, the last bow does not count.
    int32_t ticks = tableau->tansy.state == TANSY_BOWING ? tableau->tansy.state_since : tableau->tick;
    // An Understudy who has won is shown their own score large.
    bool by_notices =
        tableau->match.outcome != OUTCOME_WON && hud_state_player(state, ROLE_UNDERSTUDY) != NO_PLAYER;
    const Result scores[] = {{TR("Applause"), ui_format_number(run->applause)},
                             {TR("Notices"), ui_format_number(run->notices)}};
    const Result lines[] = {
        {TR("Running time"), ui_format_time(run->earlier_ticks + ticks)},
        {TR("Acts cleared"), ui_format_number(run->stages_cleared)},
        {TR("Secrets found"), ui_format_number(run->secrets)},
        {TR("Takes left"), ui_format_number(run->takes)},
        {TR("Hits taken"), ui_format_number(run->hits_taken)},
        {TR("Jeers"), ui_format_number(run->jeers)},
        scores[!by_notices],
        {TR("Parts played"), ui_format_number(run->possessions)},
    };
    bool understudied = by_notices || run->possessions > 0 || run->notices > 0;
    int count = COUNT_OF(lines) - (understudied ? 0 : 2);
    ui_draw_label(ui, scores[by_notices].label,
                  (LabelStyle){{CENTRE_X, 272}, 17, COLOUR_PLUM, ALIGN_CENTRE, 0});
    float width = ui_draw_figures(ui, scores[by_notices].figure.text,
                                  (LabelStyle){{CENTRE_X, 330}, 60, COLOUR_INK, ALIGN_CENTRE, 0});
    if (state->new_best && !by_notices) {
        Vec at = {roundf(CENTRE_X + width / 2 + 56), 300};
        ui_draw_art_with_shadow(ui, ui->art[UI_ART_ROSETTE], (Placement){.at = at});
        ui_draw_label(ui, TR("Best"), (LabelStyle){{at.x, at.y + 4}, 12, COLOUR_PAPER, ALIGN_CENTRE, 36});
    }
    for (int i = 0; i < count; i++) {
        int row = i / 2;
        draw_figure(ui, lines[i].label, lines[i].figure.text,
                    (Rect){i % 2 ? CENTRE_X + 22.0F : CENTRE_X - 272.0F,
                           (float)(380 + row * (understudied ? 31 : 40)), 250, 0});
    }
}

// `played` is false for the one who has yet to be Tansy.
static void draw_rival(const UiContext *ui, const HudState *state, int32_t seat, bool played, bool winner)
{
    const Seat *rival = &hud_state_match(state)->seats[seat];
    Rect card = {seat ? CENTRE_X + 14.0F : CENTRE_X - 282.0F, 262, 268, 220};
    float x = rect_centre(card).x;
    ui_draw_panel(ui, card, winner ? COLOUR_PAPER : COLOUR_BUFF);
    ui_draw_ribbon(ui, rect_around((Vec){x, card.y + 32}, card.width - 24, 32),
                   winner ? COLOUR_TEAL : COLOUR_PLUM);
    ui_draw_label(ui, seat_title(state, seat),
                  (LabelStyle){{x, card.y + 38}, 17, COLOUR_PAPER, ALIGN_CENTRE, card.width - 60});
    ui_draw_italic(ui, played ? TR("Applause as Tansy") : TR("plays Tansy next"),
                   (LabelStyle){{x, card.y + 84}, 21, COLOUR_PLUM, ALIGN_CENTRE, 220});
    if (played)
        ui_draw_figures(ui, ui_format_number(rival->applause).text,
                        (LabelStyle){{x, card.y + 140}, 48, COLOUR_INK, ALIGN_CENTRE, 220});
    else
        ui_draw_art(ui, UI_ART_PORTRAIT, (Placement){.at = {x, card.y + 126}});
    if (!played || hud_state_match(state)->phase == PHASE_ENDING)
        draw_figure(ui, TR("Notices"), ui_format_number(rival->notices).text,
                    (Rect){card.x + 30, card.y + 192, card.width - 60, 0});
    if (winner) {
        Vec at = {seat ? card.x + card.width : card.x, card.y + 84};
        ui_draw_art_with_shadow(ui, ui->art[UI_ART_ROSETTE], (Placement){.at = at});
        ui_draw_sparkle(ui, at, 15, COLOUR_GILT);
    }
}

static void draw_result(const UiContext *ui, const HudState *state)
{
    const Seat *seats = hud_state_match(state)->seats;
    int32_t margin = abs_i32(seats[0].applause - seats[1].applause);
    int32_t winner = seats[1].applause > seats[0].applause;
    UiText aside = ui_format(TR("%s tops the bill, by %s.\nThe other is said to be resting."),
                             seat_title(state, winner), ui_format_number(margin).text);
    ui_draw_dialog(ui, NOTICE, TR("The double bill"),
                   margin ? aside.text : TR("A dead heat.\nBoth names will be printed the same size."));
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        draw_rival(ui, state, seat, true, margin > 0 && seat == winner);
}

bool ending_has_story(const HudState *state)
{
    return state->frame->rules.level->scene[0] != '\0';
}

void ending_draw(const UiContext *ui, const HudState *state, CardCursor cursor)
{
    static const struct {
        const char *heading, *aside;
    } NOTICES[OUTCOME_COUNT] = {
        [OUTCOME_WON] =
            {TR_LATER("The end"),
             TR_LATER("Miss Tansy has spoken her line.\nThe run closed this afternoon, after ninety years.")},
        [OUTCOME_OUT_OF_TAKES] =
            {TR_LATER("Out of takes"),
             TR_LATER(
                 "Miss Tansy is indisposed, and is being pressed under a book.\nThe show goes round again.")},
        [OUTCOME_CURTAIN] =
            {TR_LATER("Curtain"),
             TR_LATER("The house has stopped the show.\nIt is very fond of the moths and the bobbins.")},
    };
    const MatchState *match = hud_state_match(state);
    if (match->double_bill) {
        draw_result(ui, state);
    } else {
        int32_t outcome = max_i32(match->outcome, OUTCOME_WON);
        if (outcome == OUTCOME_WON && !ending_has_story(state))
            ui_draw_dialog(
                ui, NOTICE, TR("Bravo"),
                TR("Miss Tansy has crossed a stage that is not in the programme.\nShe is saving her line."));
        else
            ui_draw_dialog(ui, NOTICE, TR(NOTICES[outcome].heading), TR(NOTICES[outcome].aside));
        draw_run(ui, state);
        if (state->frame->tableau.glove.present) {
            ui_draw_ribbon(ui, rect_around((Vec){CENTRE_X, NOTICE.y}, 380, 36),
                           outcome == OUTCOME_WON ? COLOUR_TEAL : COLOUR_PLUM);
            ui_draw_label(ui, outcome == OUTCOME_WON ? TR("Tansy wins") : TR("The Understudy wins"),
                          (LabelStyle){{CENTRE_X, NOTICE.y + 6}, 19, COLOUR_PAPER, ALIGN_CENTRE, 330});
        }
    }
    ui_draw_divider(ui, (Vec){CENTRE_X, MENU_TOP - 8}, NOTICE.width - 80);
    Menu menu = ending_menu(state, cursor);
    if (state->server_lost)
        ui_draw_hint_panel(ui, &(KeyHint){.text = TR("The theatre has closed behind you.")}, 1,
                           (Vec){CENTRE_X, NOTICE.y + NOTICE.height}, COLOUR_GILT);
    menu_draw(ui, &menu, cursor.line);
}

void half_time_draw(const UiContext *ui, const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    ui_draw_dialog(ui, NOTICE, TR("Half time"),
                   TR("Change costumes, and keep your keys.\nThe same act, from the same start: the higher "
                      "Applause wins."));
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        draw_rival(ui, state, seat, seat != match->hero_seat, false);
    UiText waiting;
    KeyHint hint = {.key = input_confirm_key_name(ui->input, 0), .text = TR("ready for the second half")};
    if (waits_for_rival(state)) {
        waiting = not_ready_text(state, hud_state_awaited_seat(state));
        hint = (KeyHint){.text = waiting.text};
    }
    if (!hud_state_is_spectator(state))
        ui_draw_hints(ui, &hint, 1, (Vec){CENTRE_X, 548}, COLOUR_INK);
}
