// What every member of a room knows of it between and during matches: who is there, what they have chosen
// to play, and what one player has proposed to the other. The server sends all of it whenever it changes.
#pragma once

#include "net/messages.h"

enum { AUDIENCE_CAP = 14, MEMBER_CAP = SEAT_COUNT + AUDIENCE_CAP };
// An unanswered proposal lapses after this long. At an ending, once one player has asked for the lobby, the
// other has this long to read the result.
enum { PROPOSAL_SECONDS = 20, RESULT_SECONDS = 15 };

// From 1. It lasts through changes of name and of part, and reconnections.
typedef int32_t PersonId;
enum { NOBODY = 0 };
// Ids and the numbers of choices and proposals wrap round below these. A tally stops.
enum { PERSON_ID_BOUND = 1 << 16, LOBBY_NUMBER_BOUND = 1 << 8, TALLY_BOUND = 1 << 10 };

// Of the matches that two people played to an ending. In a show the Understudy wins when Tansy loses.
typedef struct {
    int32_t wins, losses, draws;
} Tally;

typedef struct {
    PersonId id;
    char name[DISPLAY_NAME_SIZE]; // may be ""
    // As a match begins, so also the seat's number. A duel or a double bill then exchanges the roles of the
    // seats: see seat_role. ROLE_HERO for a client that has both seats.
    Role part;
    bool ready; // in the lobby: to start. At an ending: to go back to the lobby
    bool away;  // disconnected, with the place held
    bool owner;
    bool editing;        // in the stage editor, and so never ready
    bool bot;            // or so its client says
    int32_t queue_place; // for "winner stays on": 1 plays next; 0 is not in the queue
    Tally tally;
} Person;

// A stage as a list shows it.
typedef struct {
    StageId id;
    char title[STAGE_TITLE_SIZE], author[STAGE_TITLE_SIZE]; // as stage_title gives it; the author may be ""
    bool for_duels;
} StageLabel;

StageLabel stage_label(const Level *level);

// What the next match will be, or the present one is. The members are RoomSetup's.
typedef struct {
    MatchKind kind;
    StageLabel stage; // all zeros for the show from its start, or for a duel on all the duel stages
    bool one_stage, with_scene, second_house, opening_night, no_handicap;
    int32_t head_start;
    PersonId saved_by; // whose save it resumes, at `stage`; or NOBODY
} MatchChoice;

// Each leaves out any save, and the second the stage too.
MatchChoice match_choice_of(const RoomSetup *setup);
RoomSetup match_choice_setup(const MatchChoice *choice);

// These numbers are on the wire.
typedef enum {
    PROPOSAL_NONE,
    PROPOSAL_SWAP_PARTS, // in the lobby; or at a show's ending, which then starts again
    PROPOSAL_LONG_PAUSE, // of LONG_PAUSE_SECONDS, or until both are ready; after a scene, if in one
    PROPOSAL_ABANDON,    // end the match with no result, and go to the lobby
    PROPOSAL_KIND_COUNT
} ProposalKind;

typedef struct {
    ProposalKind kind;
    PersonId by;    // the other player answers
    int32_t number; // so that an answer cannot be taken for one to a later proposal
} Proposal;

typedef struct {
    bool played; // false unless two people played the last match that had an ending
    MatchKind kind;
    PersonId winner, loser; // NOBODY in a draw; they may have left since
} LastResult;

typedef struct {
    bool in_lobby;      // no match is running
    bool has_had_lobby; // false while a room that began with a match has yet to go there
    PersonId you;
    int32_t person_count;
    Person people[MEMBER_CAP]; // the hero, the Understudy, and then the audience in order of arrival
    MatchChoice choice;
    int32_t choice_number; // changes with the choice or the parts, so that Ready is never for an unseen one
    Proposal proposal;
    int32_t seconds_left; // when it was sent: of the proposal, or else of the result; or 0
    LastResult last_result;
} LobbyView;

// Whether a rematch must wait for those in the queue. A run of the show goes on over its endings.
bool match_choice_yields_to_queue(const MatchChoice *choice);

// These give NULL if there is no such person.
const Person *lobby_view_person(const LobbyView *view, PersonId id);
const Person *lobby_view_player(const LobbyView *view, Role part);
// NULL too for one who is in the audience.
const Person *lobby_view_opponent(const LobbyView *view, PersonId id);

// A view may take several packets, numbered from 0. True if another must follow.
bool lobby_view_write(Packet *packet, const LobbyView *view, int32_t part);
// Adds one of them to `view`, which the first clears.
bool lobby_view_read(BitReader *in, LobbyView *view, bool *last);

// The stages that a server offers for a choice, in its order.
typedef struct {
    int32_t count;
    StageLabel stages[STAGE_CAP];
} StageOffer;

bool stage_is_offered(const Content *content, const Level *stage);
void stage_offer_send(const Content *content, Link *link, Peer peer);
// As lobby_view_read.
bool stage_offer_read(BitReader *in, StageOffer *offer, bool *last);
