#include "screens/visit.h"

#include "base/words.h"
#include "local/local.h"
#include "screens/invitation.h"
#include "sim/glove.h"

#include <stdio.h>
#include <stdlib.h>

struct Visit {
    const Content *content;
    Booking booking;
    Local *local; // NULL when the server is someone else's
    Play *play;
    Bot *bots[SEAT_COUNT]; // for the seats of `play` that no person holds
    Play *stand_in;
    Bot *stand_in_bot;
    bool asked_again; // by a person, at this ending
    Role followed;
    SaveKeeper keeper;
    bool new_best;
    Invitation invitation;
    Frame frame;
    Company company;
};

static bool holds_both_seats(const Booking *booking)
{
    return booking->mode == MODE_COUCH || booking->against_bot;
}

// Against a bot, the seat that the person has.
static int32_t own_seat(const Booking *booking)
{
    return booking->seat == WISH_UNDERSTUDY;
}

static Play *join(Visit *visit, const PlayRequest *request, Error *error)
{
    return visit->local ? local_join(visit->local, request, error)
                        : play_join(visit->content, visit->booking.address, request, error);
}

static Bot *hire_bot(Skill skill, Error *error)
{
    Bot *bot = bot_create(skill, (uint32_t)clock_now());
    if (!bot)
        error_set(error, "%s", TR("There is not enough memory for a bot."));
    return bot;
}

static bool raise_curtain(Visit *visit, Error *error)
{
    const Booking *booking = &visit->booking;
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        bool opponent = booking->against_bot && seat != own_seat(booking);
        if (!opponent && !booking->autoplay)
            continue;
        visit->bots[seat] = hire_bot(opponent ? booking->skill : SKILL_EXPERT, error);
        if (!visit->bots[seat])
            return false;
    }
    if (booking->mode != MODE_JOIN) {
        LocalOptions options = {
            .hosting = booking->mode == MODE_HOST, .bind = booking->bind, .port = booking->port};
        visit->local = local_open(visit->content, &options, error);
        if (!visit->local)
            return false;
        if (options.hosting) {
            visit->invitation = invitation_to(local_address(visit->local));
            printf("listening on %s\n", local_address(visit->local));
            fflush(stdout);
        }
    }
    PlayRequest request = {.seat = holds_both_seats(booking) ? WISH_BOTH : booking->seat,
                           .room = booking->room[0] ? booking->room : NULL,
                           .name = booking->name,
                           .opening = booking->opening,
                           .record_path = booking->record_path};
    visit->play = join(visit, &request, error);
    return visit->play != NULL;
}

Visit *visit_open(const Content *content, const Booking *booking, Error *error)
{
    Visit *visit = calloc(1, sizeof *visit);
    if (!visit) {
        error_set(error, "%s", TR("There is not enough memory to raise the curtain."));
        return NULL;
    }
    visit->content = content;
    visit->booking = *booking;
    visit->keeper.owner = booking_owner(booking);
    if (raise_curtain(visit, error))
        return visit;
    visit_close(visit, &(Error){0});
    return NULL;
}

bool visit_close(Visit *visit, Error *error)
{
    if (!visit)
        return true;
    visit_dismiss_stand_in(visit);
    bool recorded = play_leave(visit->play, error);
    local_close(visit->local);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (visit->bots[seat])
            bot_destroy(visit->bots[seat]);
    free(visit);
    return recorded;
}

static int player_in(const Visit *visit, int32_t seat)
{
    const Booking *booking = &visit->booking;
    if (!play_company(visit->play)->mine[seat] || (booking->against_bot && seat != own_seat(booking)))
        return NO_PLAYER;
    return booking->mode == MODE_COUCH ? seat : 0;
}

// A bot that passed a scene at once would leave the person only the room's patience to read it in.
static Intent opponent_intent(const Visit *visit, Bot *bot, const Frame *sight, int32_t seat)
{
    const Bill *bill = &sight->tableau.bill;
    const Seat *person = &bill->seats[1 - seat];
    Intent intent = bot_play(bot, &sight->rules, &sight->tableau, seat_role(bill, seat));
    if (intent.order == ORDER_PASS_SCENE && person->present && !person->ready)
        intent.order = ORDER_NONE;
    if (bill->phase == PHASE_ENDING && (person->ready || visit->asked_again))
        intent.order = ORDER_AGAIN;
    return intent;
}

static Intent seat_intent(Visit *visit, const Frame *sight, int32_t seat, Input *input, bool hands_off)
{
    int player = player_in(visit, seat);
    if (player == NO_PLAYER)
        return opponent_intent(visit, visit->bots[seat], sight, seat);
    Role role = seat_role(&sight->tableau.bill, seat);
    Intent intent =
        input_take(input, player, role == ROLE_UNDERSTUDY && glove_body(&sight->tableau) == NO_ACTOR);
    uint8_t order = intent.order;
    visit->asked_again =
        sight->tableau.bill.phase == PHASE_ENDING && (visit->asked_again || order == ORDER_AGAIN);
    if (visit->bots[seat])
        intent = bot_play(visit->bots[seat], &sight->rules, &sight->tableau, role);
    else if (hands_off)
        intent = (Intent){0};
    if (order != ORDER_NONE)
        intent.order = order;
    return intent;
}

static void play_own_seats(Visit *visit, Input *input, bool hands_off)
{
    while (play_tick_due(visit->play)) {
        const Frame *sight = play_sight(visit->play);
        Intent intents[SEAT_COUNT] = {0};
        int count = 0;
        for (int32_t seat = 0; sight && seat < SEAT_COUNT; seat++)
            if (play_company(visit->play)->mine[seat])
                intents[count++] = seat_intent(visit, sight, seat, input, hands_off);
        if (count == 0)
            input_take(input, 0, false);
        play_tick(visit->play, intents[0], intents[1]);
    }
}

static void play_stand_in(Visit *visit, Micros now)
{
    Play *play = visit->stand_in;
    play_update(play, now);
    while (play_tick_due(play)) {
        const Frame *sight = play_sight(play);
        Intent intent = {0};
        if (sight)
            intent = opponent_intent(visit, visit->stand_in_bot, sight, play_company(play)->mine[1]);
        play_tick(play, intent, (Intent){0});
    }
    // Somebody else reached the seat first, or the server has gone, which our own line will report.
    if (play_state(play) == PLAY_FAILED)
        visit_dismiss_stand_in(visit);
}

void visit_update(Visit *visit, Micros now, Input *input, bool hands_off)
{
    play_update(visit->play, now);
    play_own_seats(visit, input, hands_off);
    if (visit->stand_in)
        play_stand_in(visit, now);
}

const char *visit_failure(const Visit *visit)
{
    return play_state(visit->play) == PLAY_FAILED ? play_failure(visit->play) : NULL;
}

// ROLE_AUDIENCE if both are taken.
static Role free_role(const Visit *visit)
{
    const Bill *bill = &play_confirmed(visit->play)->bill;
    Role role = ROLE_HERO;
    while (role < ROLE_AUDIENCE && play_company(visit->play)->taken[role_seat(bill, role)])
        role++;
    return role;
}

static StandIn stand_in_state(const Visit *visit, const Moment *moment)
{
    if (visit->stand_in)
        return STAND_IN_PLAYING;
    bool wanted = moment->shared || moment_bill(moment)->act == ACT_REHEARSAL;
    return wanted && free_role(visit) != ROLE_AUDIENCE ? STAND_IN_OFFERED : STAND_IN_NOT_OFFERED;
}

bool visit_moment(Visit *visit, Moment *moment)
{
    const Booking *booking = &visit->booking;
    const Frame *frame = play_frame(visit->play);
    if (!frame)
        return false;
    visit->frame = *frame;
    visit->company = *play_company(visit->play);
    *moment = (Moment){.frame = &visit->frame,
                       .company = &visit->company,
                       .line = play_line(visit->play),
                       .players = {player_in(visit, 0), player_in(visit, 1)},
                       .invitation = visit->invitation.text,
                       .shared = booking->mode == MODE_HOST || booking->mode == MODE_JOIN,
                       .dev = booking->opening.dev,
                       .new_best = visit->new_best};
    moment->stand_in = stand_in_state(visit, moment);
    if (moment_only_watches(moment))
        visit->frame.role = frame->tableau.glove.present ? visit->followed : ROLE_HERO;
    if (booking->against_bot) {
        int32_t seat = own_seat(booking);
        visit->frame.role = seat_role(&frame->tableau.bill, seat);
        SDL_strlcpy(visit->company.names[seat], booking->name, LABEL_SIZE);
        SDL_strlcpy(visit->company.names[1 - seat], TR("The bot"), LABEL_SIZE);
    } else if (booking->mode == MODE_COUCH) {
        visit->company.names[1][0] = '\0';
    }
    return true;
}

bool visit_save(Visit *visit, Error *error)
{
    const Tableau *confirmed = play_confirmed(visit->play);
    if (!confirmed || player_in(visit, confirmed->bill.hero_seat) == NO_PLAYER)
        return true;
    Rules rules = programme_rules(play_programme(visit->play), confirmed->bill.act);
    SaveKeeper *keeper = &visit->keeper;
    int32_t scored = keeper->epoch_scored;
    if (!saves_follow(keeper, visit->content, &rules, confirmed, error))
        return false;
    Bests bests;
    if (keeper->epoch_scored != scored && bests_load(visit->content, keeper->owner, &bests, error)) {
        Best best = confirmed->run.second_house ? bests.second_house : bests.show;
        visit->new_best = best.ticks > 0 && best.applause == confirmed->run.applause;
    }
    return true;
}

json_t *visit_report(const Visit *visit)
{
    json_t *report = play_report(visit->play);
    const Tableau *confirmed = play_confirmed(visit->play);
    // The connection holds both seats and speaks for Tansy, but here she is the bot.
    if (confirmed && visit->booking.against_bot && confirmed->bill.hero_seat != own_seat(&visit->booking)) {
        int32_t slot = glove_body(confirmed);
        Point at = slot == NO_ACTOR ? glove_place(confirmed) : confirmed->actors[slot].body.at;
        json_object_update_new(report, json_pack("{s:s,s:i,s:i}", "seat", ROLE_NAMES[ROLE_UNDERSTUDY], "x",
                                                 fixed_to_pixels(at.x), "y", fixed_to_pixels(at.y)));
    }
    return report;
}

bool visit_call_stand_in(Visit *visit, Error *error)
{
    const Booking *booking = &visit->booking;
    Role role = free_role(visit);
    if (visit->stand_in || role == ROLE_AUDIENCE)
        return true;
    PlayRequest request = {
        .seat = (SeatWish)role, .room = booking->room[0] ? booking->room : NULL, .name = TR("The bot")};
    visit->stand_in_bot = hire_bot(booking->skill, error);
    visit->stand_in = visit->stand_in_bot ? join(visit, &request, error) : NULL;
    if (!visit->stand_in)
        visit_dismiss_stand_in(visit);
    return visit->stand_in != NULL;
}

void visit_dismiss_stand_in(Visit *visit)
{
    play_leave(visit->stand_in, &(Error){0});
    if (visit->stand_in_bot)
        bot_destroy(visit->stand_in_bot);
    visit->stand_in = NULL;
    visit->stand_in_bot = NULL;
}

void visit_take_seat(Visit *visit)
{
    Role role = free_role(visit);
    if (role != ROLE_AUDIENCE)
        play_ask_seat(visit->play, role);
}

void visit_follow_other(Visit *visit)
{
    visit->followed = visit->followed == ROLE_HERO ? ROLE_UNDERSTUDY : ROLE_HERO;
}
