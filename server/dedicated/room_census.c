#include "dedicated/room_census.h"

#include "base/hash.h"
#include "dedicated/control_answer.h"
#include "host/server_log.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { LISTED_MATCH_CAP = 32 };

typedef struct {
    char text[sizeof "#12345678"];
} MemberId;

// It lasts through a reconnection, and does not pass to the next player in that place. Clients choose their
// tickets, but cannot know where their room is in memory, and so cannot choose their ids.
static MemberId member_id(const GameRoom *room, const Identity *identity)
{
    uint64_t hash = hash_words((uintptr_t)room, &identity->ticket, sizeof identity->ticket);
    MemberId id;
    snprintf(id.text, sizeof id.text, "#%08x", (unsigned)(uint32_t)(hash ^ hash >> 32));
    return id;
}

static const char *part_of(const GameRoom *room, const Member *member)
{
    if (game_room_seats_of(room, member) == SEAT_COUNT)
        return "both";
    if (game_room_seats_of(room, member) == 0)
        return ROLE_NAMES[ROLE_AUDIENCE];
    return ROLE_NAMES[game_room_player(room, ROLE_HERO) == member ? ROLE_HERO : ROLE_UNDERSTUDY];
}

json_t *census_describe_member(const GameRoom *room, const Member *member, bool with_room)
{
    const Identity *identity = game_room_identity(room, member);
    return json_pack("{ss ss ss ss sb ss*}", "name", identity->name, "id", member_id(room, identity).text,
                     "address", peer_address_text(identity->address).text, "part", part_of(room, member),
                     "away", member->away, "room", with_room ? room->name : NULL);
}

json_t *census_describe_room(const GameRoom *room)
{
    json_t *members = json_array();
    for (const Member *member = room->members; member < room->members + MEMBER_CAP; member++) {
        if (member_exists(member))
            json_array_append_new(members, census_describe_member(room, member, false));
    }
    const Show *show = &room->recorded.show;
    bool playing = !game_room_in_lobby(room);
    return json_pack("{ss ss ss* so* sb sb so}", "name", room->name, "state", playing ? "playing" : "lobby",
                     "mode", playing ? server_log_kind_label(show_kind(show)) : NULL, "stage",
                     playing ? answer_text(show_rules(show).level->name) : NULL, "locked", room->locked,
                     "unlisted", room->code.text[0] != '\0', "members", members);
}

typedef bool Matcher(const GameRoom *room, const Member *member, const char *wanted);

static bool has_id(const GameRoom *room, const Member *member, const char *wanted)
{
    return strcmp(member_id(room, game_room_identity(room, member)).text, wanted) == 0;
}

// An accent can be typed as part of its letter or after it, and the two look the same.
static char *composed(const char *text)
{
    return (char *)utf8proc_NFC((const utf8proc_uint8_t *)text);
}

static bool has_name(const GameRoom *room, const Member *member, const char *wanted)
{
    const Identity *identity = game_room_identity(room, member);
    if (strcmp(identity->name, wanted) == 0)
        return true;
    const char *at = identity->name;
    while (*at && (unsigned char)*at < 0x80)
        at++;
    char *name = *at ? composed(identity->name) : NULL;
    bool same = name && strcmp(name, wanted) == 0;
    free(name);
    return same;
}

typedef struct {
    FoundMember first[LISTED_MATCH_CAP];
    int32_t count;
} Matches;

static Matches find_all(const Rooms *rooms, Matcher *matches, const char *argument)
{
    Matches found = {0};
    char *wanted = composed(argument);
    for (int32_t slot = 0; wanted && slot < rooms->options->max_rooms; slot++) {
        GameRoom *room = rooms->slots[slot];
        for (int32_t i = 0, left = room ? game_room_member_count(room) : 0; left > 0; i++) {
            Member *member = &room->members[i];
            left -= member_exists(member);
            if (member_exists(member) && matches(room, member, wanted) && found.count++ < LISTED_MATCH_CAP)
                found.first[found.count - 1] = (FoundMember){room, member};
        }
    }
    free(wanted);
    return found;
}

static json_t *refuse_ambiguous(const Matches *matches, const char *argument)
{
    Error error;
    error_set(&error, "%d players match \"%s\"; give the id of one", matches->count, argument);
    json_t *listed = json_array();
    for (int32_t i = 0; i < min_i32(matches->count, LISTED_MATCH_CAP); i++)
        json_array_append_new(listed,
                              census_describe_member(matches->first[i].room, matches->first[i].member, true));
    json_t *answer = answer_create(error.text);
    json_object_set_new(answer, "matches", listed);
    return answer;
}

json_t *census_find(const Rooms *rooms, const ControlCommand *command, FoundMember *found)
{
    const char *argument = command->argument;
    Matches matches = {0};
    if (!command->quoted && argument[0] == '#')
        matches = find_all(rooms, has_id, argument);
    if (matches.count == 0)
        matches = find_all(rooms, has_name, argument);
    *found = matches.first[0];
    if (matches.count > 0)
        return matches.count == 1 ? NULL : refuse_ambiguous(&matches, argument);
    Error error;
    error_set(&error, "no player is named \"%.200s\"%s; rooms lists them", argument,
              command->verb == VERB_BAN && !command->quoted ? ", and it is not an address" : "");
    return answer_create(error.text);
}

bool census_has_name(const Rooms *rooms, const char *name)
{
    return find_all(rooms, has_name, name).count > 0;
}
