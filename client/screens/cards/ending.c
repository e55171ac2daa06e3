// The notices that are posted when a show is over, and half way through a double bill.
#include "screens/cards/cards.h"

#include "base/words.h"
#include "screens/kit/names.h"

#define NOTICE ((Rect){CENTRE_X - 330, 84, 660, 540})

enum { MENU_TOP = 506, LINE_HEIGHT = 34, MOST_LINES = 3 };

static bool waits_for_rival(const Moment *moment)
{
    const Seat *seats = moment_bill(moment)->seats;
    return seats[0].ready != seats[1].ready && moment->players[moment_awaited_seat(moment)] == NO_PLAYER;
}

// Outside a double bill it is for Tansy to say, and a bot of ours says what we tell it.
static bool may_ask_again(const Moment *moment)
{
    return !moment_only_watches(moment) && !moment->abandoned &&
           (moment_bill(moment)->double_bill || !moment->shared || moment->stand_in == STAND_IN_PLAYING ||
            moment_player(moment, ROLE_HERO) != NO_PLAYER);
}

static bool may_change_parts(const Moment *moment)
{
    return moment->shared && !moment->abandoned && !moment_bill(moment)->double_bill &&
           !moment_has_free_seat(moment) && moment_player(moment, ROLE_HERO) != NO_PLAYER;
}

static void add_going_again(Menu *menu, const Moment *moment)
{
    const Bill *bill = moment_bill(moment);
    if (bill->double_bill)
        menu_add(menu, WANT_TO_GO_ON, TR("A rematch"),
                 waits_for_rival(moment)                        ? TR("asked for; waiting")
                 : bill->seats[0].ready || bill->seats[1].ready ? TR("your rival wants one")
                                                                : TR("the same act again"),
                 NULL);
    else if (bill->outcome == OUTCOME_WON)
        menu_add(menu, WANT_TO_GO_ON, TR("A second house"), TR("faster, and with more foes"), NULL);
    else
        menu_add(menu, WANT_TO_GO_ON, TR("Start over"), TR("from the top of this act"), NULL);
}

Menu ending_menu(const Moment *moment, CardCursor cursor)
{
    Menu menu = {.first = {CENTRE_X - 270, MENU_TOP, 540, LINE_HEIGHT}};
    if (may_ask_again(moment))
        add_going_again(&menu, moment);
    else if (!moment->abandoned) // first, so that one more press meant for the scene does nothing
        menu_add(&menu, WANT_NOTHING, TR("Stay"),
                 moment->company->taken[moment_bill(moment)->hero_seat] ? TR("Tansy may go again")
                                                                        : TR("another Tansy may come"),
                 NULL);
    if (may_change_parts(moment))
        menu_add(&menu, WANT_OTHER_PART, TR("Change parts"), TR("and go again"), NULL);
    card_add_leave(&menu, moment, cursor);
    menu.first.y += (float)((MOST_LINES - menu.count) * LINE_HEIGHT) / 2;
    return menu;
}

typedef struct {
    const char *label;
    Phrase figure;
} Result;

static void draw_figure(const Kit *kit, const char *label, const char *figure, Rect line)
{
    float left =
        line.x +
        print_label(kit, label, (Slug){{line.x, line.y}, 16, COLOUR_INK, ALIGN_LEFT, line.width * 0.7F});
    float right = line.x + line.width;
    right -= print_figures(kit, figure, (Slug){{right, line.y}, 19, COLOUR_PLUM, ALIGN_RIGHT, 0});
    print_leader(kit, left, right, line.y);
}

static void draw_run(const Kit *kit, const Moment *moment)
{
    const Tableau *tableau = &moment->frame->tableau;
    const Run *run = &tableau->run;
    // As for a best time, the last bow does not count.
    int32_t ticks = tableau->tansy.state == TANSY_BOWING ? tableau->tansy.state_since : tableau->tick;
    // An Understudy who has won is shown their own score large.
    bool by_notices =
        tableau->bill.outcome != OUTCOME_WON && moment_player(moment, ROLE_UNDERSTUDY) != NO_PLAYER;
    const Result scores[] = {{TR("Applause"), phrase_number(run->applause)},
                             {TR("Notices"), phrase_number(run->notices)}};
    const Result lines[] = {
        {TR("Running time"), phrase_time(run->earlier_ticks + ticks)},
        {TR("Acts cleared"), phrase_number(run->stages_cleared)},
        {TR("Secrets found"), phrase_number(run->secrets)},
        {TR("Takes left"), phrase_number(run->takes)},
        {TR("Hits taken"), phrase_number(run->hits_taken)},
        {TR("Jeers"), phrase_number(run->jeers)},
        scores[!by_notices],
        {TR("Parts played"), phrase_number(run->possessions)},
    };
    bool understudied = by_notices || run->possessions > 0 || run->notices > 0;
    int count = COUNT_OF(lines) - (understudied ? 0 : 2);
    print_label(kit, scores[by_notices].label, (Slug){{CENTRE_X, 272}, 17, COLOUR_PLUM, ALIGN_CENTRE, 0});
    float width = print_figures(kit, scores[by_notices].figure.text,
                                (Slug){{CENTRE_X, 330}, 60, COLOUR_INK, ALIGN_CENTRE, 0});
    if (moment->new_best && !by_notices) {
        Vec at = {roundf(CENTRE_X + width / 2 + 56), 300};
        print_lifted(kit, kit->prints[PRINT_ROSETTE], (Placing){.at = at});
        print_label(kit, TR("Best"), (Slug){{at.x, at.y + 4}, 12, COLOUR_PAPER, ALIGN_CENTRE, 36});
    }
    for (int i = 0; i < count; i++) {
        int row = i / 2;
        draw_figure(kit, lines[i].label, lines[i].figure.text,
                    (Rect){i % 2 ? CENTRE_X + 22.0F : CENTRE_X - 272.0F,
                           (float)(380 + row * (understudied ? 31 : 40)), 250, 0});
    }
}

// `played` is false for the one who has yet to be Tansy.
static void draw_rival(const Kit *kit, const Moment *moment, int32_t seat, bool played, bool winner)
{
    const Seat *rival = &moment_bill(moment)->seats[seat];
    Rect card = {seat ? CENTRE_X + 14.0F : CENTRE_X - 282.0F, 262, 268, 220};
    float x = rect_centre(card).x;
    print_card(kit, card, winner ? COLOUR_PAPER : COLOUR_BUFF);
    print_ribbon(kit, rect_around((Vec){x, card.y + 32}, card.width - 24, 32),
                 winner ? COLOUR_TEAL : COLOUR_PLUM);
    print_label(kit, seat_title(moment, seat),
                (Slug){{x, card.y + 38}, 17, COLOUR_PAPER, ALIGN_CENTRE, card.width - 60});
    print_italic(kit, played ? TR("Applause as Tansy") : TR("plays Tansy next"),
                 (Slug){{x, card.y + 84}, 21, COLOUR_PLUM, ALIGN_CENTRE, 220});
    if (played)
        print_figures(kit, phrase_number(rival->applause).text,
                      (Slug){{x, card.y + 140}, 48, COLOUR_INK, ALIGN_CENTRE, 220});
    else
        print_art(kit, PRINT_PORTRAIT, (Placing){.at = {x, card.y + 126}});
    if (!played || moment_bill(moment)->phase == PHASE_ENDING)
        draw_figure(kit, TR("Notices"), phrase_number(rival->notices).text,
                    (Rect){card.x + 30, card.y + 192, card.width - 60, 0});
    if (winner) {
        Vec at = {seat ? card.x + card.width : card.x, card.y + 84};
        print_lifted(kit, kit->prints[PRINT_ROSETTE], (Placing){.at = at});
        print_spark(kit, at, 15, COLOUR_GILT);
    }
}

static void draw_result(const Kit *kit, const Moment *moment)
{
    const Seat *seats = moment_bill(moment)->seats;
    int32_t margin = abs_i32(seats[0].applause - seats[1].applause);
    int32_t winner = seats[1].applause > seats[0].applause;
    Phrase aside = phrase(TR("%s tops the bill, by %s.\nThe other is said to be resting."),
                          seat_title(moment, winner), phrase_number(margin).text);
    print_notice(kit, NOTICE, TR("The double bill"),
                 margin ? aside.text : TR("A dead heat.\nBoth names will be printed the same size."));
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        draw_rival(kit, moment, seat, true, margin > 0 && seat == winner);
}

bool ending_closes_the_show(const Moment *moment)
{
    return moment->frame->rules.level->scene[0] != '\0';
}

void ending_draw(const Kit *kit, const Moment *moment, CardCursor cursor)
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
    const Bill *bill = moment_bill(moment);
    if (bill->double_bill) {
        draw_result(kit, moment);
    } else {
        int32_t outcome = max_i32(bill->outcome, OUTCOME_WON);
        if (outcome == OUTCOME_WON && !ending_closes_the_show(moment))
            print_notice(
                kit, NOTICE, TR("Bravo"),
                TR("Miss Tansy has crossed a stage that is not in the programme.\nShe is saving her line."));
        else
            print_notice(kit, NOTICE, TR(NOTICES[outcome].heading), TR(NOTICES[outcome].aside));
        draw_run(kit, moment);
        if (moment->frame->tableau.glove.present) {
            print_ribbon(kit, rect_around((Vec){CENTRE_X, NOTICE.y}, 380, 36),
                         outcome == OUTCOME_WON ? COLOUR_TEAL : COLOUR_PLUM);
            print_label(kit, outcome == OUTCOME_WON ? TR("Tansy wins") : TR("The Understudy wins"),
                        (Slug){{CENTRE_X, NOTICE.y + 6}, 19, COLOUR_PAPER, ALIGN_CENTRE, 330});
        }
    }
    print_rule(kit, (Vec){CENTRE_X, MENU_TOP - 8}, NOTICE.width - 80);
    Menu menu = ending_menu(moment, cursor);
    if (moment->abandoned)
        print_slip(kit, &(Hint){.words = TR("The theatre has closed behind you.")}, 1,
                   (Vec){CENTRE_X, NOTICE.y + NOTICE.height}, COLOUR_GILT);
    menu_draw(kit, &menu, cursor.line);
}

void half_time_draw(const Kit *kit, const Moment *moment)
{
    const Bill *bill = moment_bill(moment);
    print_notice(kit, NOTICE, TR("Half time"),
                 TR("Change costumes, and keep your keys.\nThe same act, from the same start: the higher "
                    "Applause wins."));
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        draw_rival(kit, moment, seat, seat != bill->hero_seat, false);
    Phrase waiting;
    Hint hint = {.key = input_choose_name(kit->input, 0), .words = TR("ready for the second half")};
    if (waits_for_rival(moment)) {
        waiting = waiting_words(moment, moment_awaited_seat(moment));
        hint = (Hint){.words = waiting.text};
    }
    if (!moment_only_watches(moment))
        print_hints(kit, &hint, 1, (Vec){CENTRE_X, 548}, COLOUR_INK);
}
