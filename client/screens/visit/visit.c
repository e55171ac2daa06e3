#include "screens/visit/state.h"

#include "base/words.h"
#include "screens/kit/names.h"
#include "sim/glove.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Play *visit_join(Visit *visit, PlayRequest request, Error *error)
{
    const Booking *booking = &visit->booking;
    const char *code = visit->company.code.text;
    request.room = code[0] ? code : booking->room[0] ? booking->room : NULL;
    request.trust = booking->trust;
    return visit->local ? local_join(visit->local, &request, error)
                        : play_join(visit->content, booking->address, &request, error);
}

static bool load_content(Visit *visit, const Content *trunk, Error *error)
{
    Booking *booking = &visit->booking;
    visit->content = content_branch(trunk, booking_is_shared(booking) ? 0 : booking->extra_card, error);
    if (!visit->content || !booking->stage.text[0] || booking->servers_stage)
        return visit->content != NULL;
    booking->opening.stage = content_find_or_load(visit->content, booking->stage.text, error);
    return booking->opening.stage != NULL;
}

static bool open_own_server(Visit *visit, Error *error)
{
    const Booking *booking = &visit->booking;
    if (booking->mode == MODE_JOIN)
        return true;
    LocalOptions options = {.hosting = booking->mode == MODE_HOST,
                            .bind = booking->bind,
                            .port = booking->port,
                            .password = booking->trust.password,
                            .name = booking->name};
    visit->local = local_open(visit->content, &options, error);
    if (!visit->local || !options.hosting)
        return visit->local != NULL;
    visit->own_address = own_address_with_port(local_address(visit->local));
    error_set(&visit->trouble, "%s", local_warning(visit->local));
    printf("listening on %s\n", local_address(visit->local));
    fflush(stdout);
    visit_ask_router(visit, booking->opens_router);
    return true;
}

static bool open_ghost_and_keeper(Visit *visit, Error *error)
{
    const Booking *booking = &visit->booking;
    if (booking->race)
        visit->ghost =
            ghost_open(visit->content, booking_owner(booking), booking->opening.stage, &visit->trouble);
    if (!booking->kept)
        return true;
    KeeperOptions options = {.owner = booking_owner(booking),
                             .slot = booking->slot,
                             .spare_only = booking->spare_only,
                             .opening = &booking->opening,
                             .record_path = booking->record_path};
    visit->keeper = keeper_open(visit->content, &options, error);
    return visit->keeper != NULL;
}

static bool take_seats(Visit *visit, Error *error)
{
    const Booking *booking = &visit->booking;
    bool both = booking->mode == MODE_COUCH || booking->against_bot;
    PlayRequest request = {
        .seat = both ? WISH_BOTH : booking->seat,
        .name = booking->name,
        .opening = booking->opening,
        .record_path = visit->keeper ? keeper_record_path(visit->keeper) : booking->record_path,
        .record_if_able = !booking->record_path,
        .stage_name = booking->servers_stage && booking->stage.text[0] ? booking->stage.text : NULL,
        .unlisted = booking->unlisted,
        .keeps_ticket = true};
    visit->play = visit_join(visit, request, error);
    return visit->play != NULL;
}

Visit *visit_open(const Content *content, const Booking *booking, Error *error)
{
    Visit *visit = calloc(1, sizeof *visit);
    if (!visit) {
        error_set(error, "%s", TR("out of memory"));
        return NULL;
    }
    visit->booking = *booking;
    visit->speed = FULL_SPEED;
    if (load_content(visit, content, error) && seats_hire_bots(visit, error) &&
        open_own_server(visit, error) && open_ghost_and_keeper(visit, error) && take_seats(visit, error))
        return visit;
    visit_close(visit, &(Error){0});
    return NULL;
}

bool visit_close(Visit *visit, Error *error)
{
    if (!visit)
        return true;
    visit_dismiss_stand_in(visit);
    Error unkept = {0};
    bool recorded = play_leave(visit->play, error);
    bool kept = keeper_close(visit->keeper, recorded ? error : &unkept);
    local_close(visit->local);
    router_destroy(visit->router);
    ghost_close(visit->ghost);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        bot_destroy(visit->bots[seat]);
    content_destroy(visit->content);
    free(visit);
    return recorded && kept;
}

int32_t visit_set_speed(Visit *visit, int32_t percent)
{
    visit->speed = booking_is_shared(&visit->booking) ? FULL_SPEED : percent;
    return visit->speed;
}

static Sitter sitter_in(const Visit *visit, int32_t seat)
{
    if (seats_player_in(visit, seat) != NO_PLAYER)
        return SITTER_PLAYER;
    bool stands_in =
        visit->stand_in && play_company(visit->stand_in) && play_company(visit->stand_in)->mine[seat];
    return stands_in || play_company(visit->play)->mine[seat] ? SITTER_OWN_BOT : SITTER_ELSEWHERE;
}

void visit_update(Visit *visit, Micros now, Input *input, bool hands_off)
{
    visit->clock += visit->updated_at ? (now - visit->updated_at) * visit->speed / FULL_SPEED : now;
    visit->updated_at = now;
    play_update(visit->play, visit->clock);
    seats_play(visit, input, hands_off);
    if (visit->keeper && play_confirmed(visit->play))
        keeper_follow(visit->keeper, &(Sitting){.programme = play_programme(visit->play),
                                                .confirmed = play_confirmed(visit->play),
                                                .company = play_company(visit->play),
                                                .sitters = {sitter_in(visit, 0), sitter_in(visit, 1)}});
}

Play *visit_play(const Visit *visit)
{
    return visit->play;
}

const char *visit_failure(const Visit *visit)
{
    return play_state(visit->play) == PLAY_FAILED ? play_failure(visit->play) : NULL;
}

bool visit_moment(Visit *visit, Moment *moment)
{
    const Booking *booking = &visit->booking;
    const Frame *frame = play_frame(visit->play);
    if (!frame)
        return false;
    visit->frame = *frame;
    const char *code = play_company(visit->play)->code.text;
    if (booking->unlisted && strcmp(code, visit->company.code.text) != 0) {
        printf("room code %s\n", code);
        fflush(stdout);
    }
    visit->company = *play_company(visit->play);
    invitation_update(visit);
    *moment = (Moment){.frame = &visit->frame,
                       .company = &visit->company,
                       .line = play_line(visit->play),
                       .players = {seats_player_in(visit, 0), seats_player_in(visit, 1)},
                       .invitation = invitation_on_stage(visit),
                       .hosting = booking->mode == MODE_HOST,
                       .shared = booking_is_shared(booking),
                       .abandoned = visit_failure(visit) != NULL,
                       .dev = booking->opening.dev,
                       .new_best = visit->keeper && keeper_new_best(visit->keeper)};
    moment->stand_in = seats_stand_in(visit, moment);
    visit->frame.for_both = moment->players[0] != NO_PLAYER && moment->players[1] != NO_PLAYER;
    if (moment_only_watches(moment))
        visit->frame.role = frame->tableau.glove.present ? visit->followed : ROLE_HERO;
    if (booking->against_bot) {
        int32_t seat = own_seat(booking);
        visit->frame.role = seat_role(&frame->tableau.bill, seat);
        SDL_strlcpy(visit->company.names[seat], booking->name, LABEL_SIZE);
        SDL_strlcpy(visit->company.names[1 - seat], BOT_NAME, LABEL_SIZE);
    } else if (booking->mode == MODE_COUCH) {
        visit->company.names[1][0] = '\0';
    }
    return true;
}

const Frame *visit_ghost(Visit *visit)
{
    Tansy tansy;
    if (!ghost_at(visit->ghost, &visit->frame, &tansy))
        return NULL;
    visit->ghost_frame = visit->frame;
    visit->ghost_frame.tableau.tansy = tansy;
    return &visit->ghost_frame;
}

bool visit_news(Visit *visit, KeeperNews *news)
{
    if (!visit->trouble.text[0])
        return visit->keeper && keeper_news(visit->keeper, news);
    *news = (KeeperNews){NO_MEDAL, visit->trouble};
    visit->trouble.text[0] = '\0';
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
