#include "net/lobby_view.h"

#include <assert.h>
#include <string.h>

enum { PEOPLE_PER_PACKET = 4, LABELS_PER_PACKET = 6, SECONDS_BOUND = 64 };
static_assert(sizeof(MatchChoice) + PEOPLE_PER_PACKET * sizeof(Person) + 32 <= PACKET_CAP, "a part fits");
static_assert(LABELS_PER_PACKET * sizeof(StageLabel) + 8 <= PACKET_CAP, "a part fits");

StageLabel stage_label(const Level *level)
{
    StageLabel label = {.id = stage_id(level), .for_duels = level_duel_piece(level) != NO_THING};
    text_fit_line(label.title, sizeof label.title, INT32_MAX, stage_title(level));
    text_fit_line(label.author, sizeof label.author, INT32_MAX, level->author);
    return label;
}

RoomSetup match_choice_setup(const MatchChoice *choice)
{
    return (RoomSetup){.with_scene = choice->with_scene,
                       .second_house = choice->second_house,
                       .double_bill = choice->kind == MATCH_DOUBLE_BILL,
                       .opening_night = choice->opening_night,
                       .one_stage = choice->one_stage,
                       .duel = choice->kind == MATCH_DUEL,
                       .no_handicap = choice->no_handicap,
                       .head_start = choice->head_start};
}

MatchChoice match_choice_of(const RoomSetup *setup)
{
    MatchChoice choice = {.kind = setup->duel          ? MATCH_DUEL
                                  : setup->double_bill ? MATCH_DOUBLE_BILL
                                                       : MATCH_SHOW,
                          .one_stage = setup->one_stage,
                          .with_scene = setup->with_scene,
                          .second_house = setup->second_house,
                          .opening_night = setup->opening_night,
                          .no_handicap = setup->no_handicap,
                          .head_start = setup->head_start};
    if (setup->stage)
        choice.stage = stage_label(setup->stage);
    return choice;
}

bool match_choice_yields_to_queue(const MatchChoice *choice)
{
    return choice->kind != MATCH_SHOW || choice->one_stage;
}

const Person *lobby_view_person(const LobbyView *view, PersonId id)
{
    for (int32_t i = 0; i < view->person_count; i++)
        if (view->people[i].id == id)
            return &view->people[i];
    return NULL;
}

const Person *lobby_view_player(const LobbyView *view, Role part)
{
    for (int32_t i = 0; i < view->person_count; i++)
        if (view->people[i].part == part)
            return &view->people[i];
    return NULL;
}

const Person *lobby_view_opponent(const LobbyView *view, PersonId id)
{
    const Person *person = lobby_view_person(view, id);
    if (!person || person->part == ROLE_AUDIENCE)
        return NULL;
    return lobby_view_player(view, person->part == ROLE_HERO ? ROLE_UNDERSTUDY : ROLE_HERO);
}

static void label_write(BitWriter *out, const StageLabel *label)
{
    stage_id_write(out, &label->id);
    writer_text(out, label->title);
    writer_text(out, label->author);
    writer_flag(out, label->for_duels);
}

static void label_read(BitReader *in, StageLabel *label)
{
    stage_id_read(in, &label->id);
    reader_label(in, label->title, sizeof label->title);
    reader_label(in, label->author, sizeof label->author);
    label->for_duels = reader_flag(in);
}

static void choice_write(BitWriter *out, const MatchChoice *choice)
{
    writer_bounded(out, (int32_t)choice->kind, MATCH_KIND_COUNT);
    label_write(out, &choice->stage);
    writer_flag(out, choice->one_stage);
    writer_flag(out, choice->with_scene);
    writer_flag(out, choice->second_house);
    writer_flag(out, choice->opening_night);
    writer_flag(out, choice->no_handicap);
    head_start_write(out, choice->head_start);
    writer_bounded(out, choice->saved_by, PERSON_ID_BOUND);
}

static void choice_read(BitReader *in, MatchChoice *choice)
{
    choice->kind = (MatchKind)reader_bounded(in, MATCH_KIND_COUNT);
    label_read(in, &choice->stage);
    choice->one_stage = reader_flag(in);
    choice->with_scene = reader_flag(in);
    choice->second_house = reader_flag(in);
    choice->opening_night = reader_flag(in);
    choice->no_handicap = reader_flag(in);
    choice->head_start = head_start_read(in);
    choice->saved_by = reader_bounded(in, PERSON_ID_BOUND);
}

static void person_write(BitWriter *out, const Person *person)
{
    writer_bounded(out, person->id, PERSON_ID_BOUND);
    writer_text(out, person->name);
    writer_bounded(out, (int32_t)person->part, ROLE_COUNT);
    writer_flag(out, person->ready);
    writer_flag(out, person->away);
    writer_flag(out, person->owner);
    writer_flag(out, person->editing);
    writer_flag(out, person->bot);
    writer_bounded(out, person->queue_place, MEMBER_CAP);
    writer_bounded(out, person->tally.wins, TALLY_BOUND);
    writer_bounded(out, person->tally.losses, TALLY_BOUND);
    writer_bounded(out, person->tally.draws, TALLY_BOUND);
}

static void person_read(BitReader *in, Person *person)
{
    person->id = reader_bounded(in, PERSON_ID_BOUND);
    reader_label(in, person->name, sizeof person->name);
    person->part = (Role)reader_bounded(in, ROLE_COUNT);
    person->ready = reader_flag(in);
    person->away = reader_flag(in);
    person->owner = reader_flag(in);
    person->editing = reader_flag(in);
    person->bot = reader_flag(in);
    person->queue_place = reader_bounded(in, MEMBER_CAP);
    person->tally.wins = reader_bounded(in, TALLY_BOUND);
    person->tally.losses = reader_bounded(in, TALLY_BOUND);
    person->tally.draws = reader_bounded(in, TALLY_BOUND);
}

static void head_write(BitWriter *out, const LobbyView *view)
{
    writer_flag(out, view->in_lobby);
    writer_flag(out, view->has_had_lobby);
    writer_bounded(out, view->you, PERSON_ID_BOUND);
    choice_write(out, &view->choice);
    writer_bounded(out, view->choice_number, LOBBY_NUMBER_BOUND);
    writer_bounded(out, (int32_t)view->proposal.kind, PROPOSAL_KIND_COUNT);
    writer_bounded(out, view->proposal.by, PERSON_ID_BOUND);
    writer_bounded(out, view->proposal.number, LOBBY_NUMBER_BOUND);
    writer_bounded(out, view->seconds_left, SECONDS_BOUND);
    writer_flag(out, view->last_result.played);
    writer_bounded(out, (int32_t)view->last_result.kind, MATCH_KIND_COUNT);
    writer_bounded(out, view->last_result.winner, PERSON_ID_BOUND);
    writer_bounded(out, view->last_result.loser, PERSON_ID_BOUND);
}

static void head_read(BitReader *in, LobbyView *view)
{
    memset(view, 0, sizeof *view);
    view->in_lobby = reader_flag(in);
    view->has_had_lobby = reader_flag(in);
    view->you = reader_bounded(in, PERSON_ID_BOUND);
    choice_read(in, &view->choice);
    view->choice_number = reader_bounded(in, LOBBY_NUMBER_BOUND);
    view->proposal.kind = (ProposalKind)reader_bounded(in, PROPOSAL_KIND_COUNT);
    view->proposal.by = reader_bounded(in, PERSON_ID_BOUND);
    view->proposal.number = reader_bounded(in, LOBBY_NUMBER_BOUND);
    view->seconds_left = reader_bounded(in, SECONDS_BOUND);
    view->last_result.played = reader_flag(in);
    view->last_result.kind = (MatchKind)reader_bounded(in, MATCH_KIND_COUNT);
    view->last_result.winner = reader_bounded(in, PERSON_ID_BOUND);
    view->last_result.loser = reader_bounded(in, PERSON_ID_BOUND);
}

bool lobby_view_write(Packet *packet, const LobbyView *view, int32_t part)
{
    BitWriter out = packet_begin(packet, SERVER_LOBBY_VIEW);
    if (writer_flag(&out, part == 0))
        head_write(&out, view);
    int32_t end = min_i32((part + 1) * PEOPLE_PER_PACKET, view->person_count);
    for (int32_t i = part * PEOPLE_PER_PACKET; writer_flag(&out, i < end); i++)
        person_write(&out, &view->people[i]);
    bool more = writer_flag(&out, end < view->person_count);
    packet_end(packet, &out);
    return more;
}

// What screens rely on: everyone who is named in it, and still matters, is there.
static bool view_is_valid(const LobbyView *view)
{
    for (const Person *person = view->people; person < view->people + view->person_count; person++) {
        bool seat_shared = person->part != ROLE_AUDIENCE && lobby_view_player(view, person->part) != person;
        if (person->id == NOBODY || lobby_view_person(view, person->id) != person || seat_shared)
            return false;
    }
    return lobby_view_person(view, view->you) &&
           (view->proposal.kind == PROPOSAL_NONE || lobby_view_opponent(view, view->proposal.by));
}

bool lobby_view_read(BitReader *in, LobbyView *view, bool *last)
{
    if (reader_flag(in))
        head_read(in, view);
    while (reader_flag(in)) {
        if (view->person_count == MEMBER_CAP)
            return false;
        person_read(in, &view->people[view->person_count++]);
    }
    *last = !reader_flag(in);
    return reader_finished(in) && (!*last || view_is_valid(view));
}

// Not the rehearsal, nor a stage that a later one of its name hides.
bool stage_is_offered(const Content *content, const Level *stage)
{
    return stage != content->playlist.rehearsal && content_find(content, stage->name) == stage;
}

void stage_offer_send(const Content *content, Link *link, Peer peer)
{
    for (int32_t next = 0, more = true; more;) {
        Packet packet;
        BitWriter out = packet_begin(&packet, SERVER_STAGE_OFFER);
        writer_flag(&out, next == 0);
        for (int32_t count = 0; count < LABELS_PER_PACKET && next < content->stage_count; next++) {
            if (!stage_is_offered(content, content->stages[next]))
                continue;
            StageLabel label = stage_label(content->stages[next]);
            writer_flag(&out, true);
            label_write(&out, &label);
            count++;
        }
        writer_flag(&out, false);
        more = writer_flag(&out, next < content->stage_count);
        packet_end(&packet, &out);
        packet_send(&packet, link, peer, RELIABLE);
    }
}

bool stage_offer_read(BitReader *in, StageOffer *offer, bool *last)
{
    if (reader_flag(in))
        offer->count = 0;
    while (reader_flag(in)) {
        if (offer->count == STAGE_CAP)
            return false;
        label_read(in, &offer->stages[offer->count++]);
    }
    *last = !reader_flag(in);
    return reader_finished(in);
}
