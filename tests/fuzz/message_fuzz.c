// One message through every reader, with no connection round it: far more tries than the server's and the
// client's targets can make. A snapshot that passes validation is also predicted from.
#include "fuzz.h"

#include "game/show.h"
#include "harness/net_fixture.h"
#include "net/address.h"
#include "net/input_packet.h"
#include "net/join_target.h"
#include "net/lobby_request.h"
#include "net/room_list.h"
#include "net/snapshot_delta.h"
#include "net/snapshot_validation.h"
#include "net/stage_upload.h"
#include "sim/contest.h"
#include "sim/duel_casting.h"

#include <assert.h>
#include <string.h>

enum { BASE_TICKS = 300, BASE_AGE = 30 };

static const Content *content;
static Schema schema;
static Tableau bases[ACT_CAP], duel_base;
static Playlist duel_playlist;

static void try_snapshot(BitReader in, const Playlist *playlist, const Tableau *base)
{
    SnapshotHeader header;
    Tableau tableau;
    if (!snapshot_read_header(&in, base->match.clock, &header) ||
        !snapshot_read(&in, &schema, &header, header.base_age > 0 ? base : NULL, &tableau) ||
        !tableau_is_valid(&schema, playlist, &tableau))
        return;
    Rules rules = playlist_rules(playlist, tableau.match.act);
    RewindFrame seen;
    rewind_frame_capture(&rules, &tableau, &seen);
    Tableau same = tableau;
    Intent intent = {.held = UINT16_MAX, .pressed = UINT16_MAX};
    contest_winner(&tableau.match);
    for (int32_t order = 0; order < ORDER_COUNT && tableau.match.phase == PHASE_CASTING; order++) {
        Tableau casting = tableau;
        for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
            duel_casting_step(&rules, &casting, seat,
                              (Intent){.pressed = (uint16_t)(order * 7), .order = (uint8_t)order});
    }
    stage_predict_tansy(&rules, &tableau, intent, &seen);
    stage_predict_understudy(&rules, &same, intent);
}

// Each reader is given its own copy of `in`, whatever kind the message says that it is.
static void try_readers(BitReader in)
{
    static Listing listing;
    BitReader copies[] = {in, in, in, in, in, in, in, in, in, in};
    BitReader *copy = copies;
    Join join;
    if (join_read(copy++, &join))
        assert(display_name_is_valid(join.name) && display_name_is_valid(join.room) &&
               abs_i32(join.setup.head_start) <= HEAD_START_LIMIT);
    InputPacket inputs;
    if (input_packet_read(copy++, BASE_TICKS, &inputs))
        assert(inputs.count >= 1 && inputs.count <= INPUTS_PER_PACKET);
    Roster roster;
    if (roster_read(copy++, &roster))
        assert(display_name_is_valid(roster.names[0]) && display_name_is_valid(roster.names[1]) &&
               roster.kind < MATCH_KIND_COUNT);
    Welcome welcome = {.act_count = ACT_CAP, .next_part = 1};
    if (welcome_read(copy++, &welcome))
        assert(welcome.act_count >= 1 && welcome.act_count <= ACT_CAP);
    listing.room_count = listing.stage_count = 0;
    if (listing_read(copy++, &listing, &(bool){false}))
        assert(listing.room_count <= LISTED_ROOM_CAP && listing.stage_count <= STAGE_CAP);
    disconnect_read(copy++, &(Disconnect){0});
    seat_request_read(copy++, &(Role){0});
    list_request_read(copy++, &(PasswordProof){0});
    room_command_read(copy++, &(RoomCommand){0});
    journal_page_read(copy, &(JournalPage){0});
}

static bool is_one_line(const char *text)
{
    return strcmp(text_escape(text).text, text) == 0;
}

static void try_lobby_readers(BitReader in)
{
    static StageOffer offer;
    BitReader copies[] = {in, in, in, in, in};
    BitReader *copy = copies;
    LobbyRequest request;
    if (lobby_request_read(copy++, &request))
        assert(is_one_line(request.text) && abs_i32(request.setup.head_start) <= HEAD_START_LIMIT);
    ChatLine line;
    if (chat_line_read(copy++, &line))
        assert(is_one_line(line.name) && is_one_line(line.text) &&
               (line.kind != CHAT_HECKLED || line.detail < HECKLE_COUNT));
    LobbyView view = {.person_count = MEMBER_CAP - 1};
    bool last = false;
    if (lobby_view_read(copy++, &view, &last) && last)
        assert(is_one_line(lobby_view_person(&view, view.you)->name) && is_one_line(view.choice.stage.title));
    offer.count = STAGE_CAP - 1;
    if (stage_offer_read(copy++, &offer, &last) && offer.count > 0)
        assert(offer.count <= STAGE_CAP && is_one_line(offer.stages[offer.count - 1].author));
    ping_read(copy, &(uint16_t){0});
}

static void try_upload_readers(BitReader in)
{
    BitReader copy = in;
    UploadReply reply;
    if (upload_reply_read(&copy, &reply))
        assert(reply.status < UPLOAD_STATUS_COUNT && stage_verdict_label(reply.verdict));
    UploadOffer offer;
    if (upload_is_offer(&in) && upload_offer_read(&in, &offer))
        assert(offer.size >= 1 && offer.size <= COMPRESSED_STAGE_LIMIT &&
               display_name_is_valid(offer.id.name));
}

static void add_upload_seeds(Seeds *seeds)
{
    Packet packet;
    upload_offer_write(&packet, &(UploadOffer){{"море", .hash = 7, .edition = 9}, PIECE_SIZE});
    seeds_add(seeds, packet.bytes, packet.size);
    upload_reply_write(&packet, (UploadReply){UPLOAD_BAD_STAGE, STAGE_LIMIT_LINKS});
    seeds_add(seeds, packet.bytes, packet.size);
}

static void try_join_target(const uint8_t *bytes, size_t size)
{
    char text[1024] = "";
    memcpy(text, bytes, size < sizeof text ? size : sizeof text - 1);
    JoinTarget target = join_target_read(text);
    assert(!strpbrk(target.address, " \t\r\n/,"));
    Address address;
    if (address_parse(target.address, &address, &(Error){""}))
        assert(address_parse(address_text(&address).text, &address, &(Error){""}));
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    try_join_target(bytes, size);
    BitReader in = reader_on(bytes, size);
    packet_kind(&in);
    try_readers(in);
    try_lobby_readers(in);
    try_upload_readers(in);
    for (int32_t act = 0; act < content->playlist.act_count; act++)
        try_snapshot(in, &content->playlist, &bases[act]);
    try_snapshot(in, &duel_playlist, &duel_base);
}

static void add_snapshots(Seeds *seeds, const Playlist *playlist, MatchSetup setup, Tableau *base)
{
    static Show show;
    show_open(&show, playlist, &setup);
    ShowInput input = {.present = {true, true}};
    Random random = {(uint32_t)setup.first_act};
    for (int32_t tick = 1; tick <= BASE_TICKS + BASE_AGE; tick++) {
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            input.intents[seat] = random_intent(&random, input.intents[seat]);
        show_step(&show, &input);
        if (tick == BASE_TICKS)
            *base = show.stage.tableau;
    }
    const Tableau *now = &show.stage.tableau;
    for (int32_t age = 0; age <= BASE_AGE; age += BASE_AGE) {
        Packet packet;
        snapshot_write(&packet, &schema, &(SnapshotHeader){.clock = now->match.clock, .base_age = age},
                       age > 0 ? base : NULL, (Omissions){0}, now);
        seeds_add(seeds, packet.bytes, packet.size);
    }
}

typedef struct {
    Link link;
    Seeds *seeds;
} SeedLink;

static void add_as_seed(Link *link, Peer peer, const uint8_t *bytes, size_t size, Delivery delivery)
{
    (void)peer, (void)delivery;
    seeds_add(((SeedLink *)link)->seeds, bytes, size);
}

static void add_lobby_seeds(Seeds *seeds)
{
    StageLabel stage = stage_label(content->playlist.acts[0]);
    Packet packets[REQUEST_KIND_COUNT + 3];
    Packet *packet = packets;
    for (RequestKind kind = 0; kind < REQUEST_KIND_COUNT; kind++)
        lobby_request_write(packet++,
                            &(LobbyRequest){kind, true, 1, "Браво\u2027", stage.id, {.duel = true}});
    chat_line_write(packet++, &(ChatLine){CHAT_SAID, 1, "Zoë", 0, "Браво\u2027"});
    ping_write(packet++, CLIENT_PING, 7);
    LobbyView view = {
        .you = 2,
        .person_count = 2,
        .people = {{.id = 1, .name = "Ада"}, {.id = 2, .name = "Zoë\u2027", .part = ROLE_UNDERSTUDY}},
        .choice.stage = stage,
        .proposal = {PROPOSAL_ABANDON, 1, 1}};
    lobby_view_write(packet, &view, 0);
    for (int i = 0; i < COUNT_OF(packets); i++)
        seeds_add(seeds, packets[i].bytes, packets[i].size);
    SeedLink link = {{.send = add_as_seed}, seeds};
    stage_offer_send(content, &link.link, 0);
}

void fuzz_prepare(Seeds *seeds)
{
    content = shipped_content();
    static const char PASTED[] = " «\u00A0udp://attic.example : 7490/K7Q-M2X-P4D\u00A0»\n";
    seeds_add(seeds, (const uint8_t *)PASTED, sizeof PASTED - 1);
    schema_build(&schema, NULL);
    add_lobby_seeds(seeds);
    add_upload_seeds(seeds);
    for (int32_t act = 0; act < content->playlist.act_count; act++)
        add_snapshots(seeds, &content->playlist, (MatchSetup){.seed = 1, .first_act = act}, &bases[act]);
    content_duel_playlist(content, NULL, &duel_playlist, &(Error){""});
    add_snapshots(seeds, &duel_playlist, (MatchSetup){.duel = true, .duel_setup = {true, 1}}, &duel_base);
    Packet packets[4];
    join_write(&packets[0], &(Join){.room = "attic",
                                    .name = "Ада",
                                    .stage = stage_id(content->playlist.acts[0]),
                                    .setup = {.duel = true, .head_start = 2}});
    input_packet_write(
        &packets[1], &(InputPacket){.newest = BASE_TICKS, .count = INPUTS_PER_PACKET, .seats = {true, true}});
    roster_write(&packets[2], &(Roster){.kind = MATCH_DUEL, .taken = {true, true}, .names = {"Ада", "Zoë"}});
    welcome_write(&packets[3],
                  &(Welcome){.act_count = 1,
                             .acts = {stage_id(content->playlist.acts[0])},
                             .rehearsal = stage_id(content->playlist.rehearsal)},
                  0);
    for (int i = 0; i < COUNT_OF(packets); i++)
        seeds_add(seeds, packets[i].bytes, packets[i].size);
}
