#include "gallery_room.h"

#include "screens/lobby/lobby_screen.h"
#include "screens/play/room_overlays.h"

#include <string.h>

static const LobbyView VIEW = {
    .you = 1,
    .person_count = 4,
    .people = {{1, "Stage Left", ROLE_HERO, .owner = true, .tally = {3, 6, 0}},
               {2, "Stage Right", ROLE_UNDERSTUDY, .ready = true, .tally = {7, 2, 0}},
               {3, "Upstage", ROLE_AUDIENCE, .queue_place = 1, .tally = {1, 3, 0}},
               {4, "Gallery", .part = ROLE_AUDIENCE}},
    .choice.kind = MATCH_DUEL,
    .last_result = {true, MATCH_DUEL, 2, 3},
};

static const ChatLine LINES[] = {
    {CHAT_JOINED, 4, .name = "Gallery"},
    {CHAT_NOTICE, .text = "The server restarts at midnight."},
    {CHAT_SAID, 2, "Stage Right", .text = "One more? 100% no {attack} this time"},
    {CHAT_HECKLED, 3, "Upstage", .detail = HECKLE_BEHIND_YOU},
    {CHAT_SAID, 1, "Stage Left", .text = "Only if you leave the sandbags alone"},
};

typedef struct {
    LobbyView view;
    Roster roster;
    ChatLog chat;
    StageOffer offer;
    Invite invite;
    RoomState room;
    RoomOverlays overlays;
    LobbyScreen lobby;
} Fixture;

const LobbyView *room_picture_view(void)
{
    return &VIEW;
}

// The longest names and line that a server allows, in the widest letter.
static void crowd(Fixture *fixture)
{
    LobbyView *view = &fixture->view;
    ChatLine longest = {CHAT_SAID, .person = 2};
    for (view->person_count = 0; view->person_count < MEMBER_CAP; view->person_count++) {
        Person *person = &view->people[view->person_count];
        *person = (Person){.id = view->person_count + 1,
                           .part = (Role)min_i32(view->person_count, ROLE_AUDIENCE),
                           .away = view->person_count == 1,
                           .queue_place = max_i32(0, view->person_count - 1),
                           .tally.wins = 120 / (view->person_count * 7 + 1)};
        memset(person->name, 'W', DISPLAY_NAME_SIZE - 1);
    }
    view->you = 3;
    view->choice =
        (MatchChoice){.stage = {{.name = "belfry"}, "The Belfry", "Stage Right", false}, .one_stage = true};
    memset(longest.name, 'W', DISPLAY_NAME_SIZE - 1);
    memset(longest.text, 'm', CHAT_CHARACTER_LIMIT);
    chat_log_add(&fixture->chat, &longest, 0);
    chat_log_add(&fixture->chat, &(ChatLine){CHAT_REFUSED, .detail = REFUSAL_TOO_FAST}, 0);
}

static Invite invent_invite(RoomPicture picture)
{
    PortForwardStatus router = {.state = PORT_FORWARD_OPEN,
                                .external = {"100.64.7.9", 7490},
                                .reach = REACH_CARRIER_NAT,
                                .tcp_too = true};
    if (picture == ROOM_PICTURE_GUEST_OPTIONS || picture == ROOM_PICTURE_NAME)
        return (Invite){.lan = {"theatre.example.org K7Q-M2X-P4D"}};
    return (Invite){.hosting = true,
                    .lan = {"192.168.1.20:7490"},
                    .internet = {"203.0.113.5:7490"},
                    .link = {"http://203.0.113.5:7490/#room=K7Q-M2X-P4D&as=understudy&key=3f2a"},
                    .page = {"http://203.0.113.5:7490/"},
                    .has_password = true,
                    .key = {"3f2a-91c0-77de-0b14-a6e8-52cd-e903-48bb"},
                    .forwarding_requested = true,
                    .router_message = port_forward_message(&router)};
}

// It is too large for the stack, and one picture is drawn at a time.
static Fixture *invent_room(RoomPicture picture)
{
    static const ProposalKind PROPOSALS[ROOM_PICTURE_DOWNLOADING + 1] = {
        [ROOM_PICTURE_LONG_PAUSE] = PROPOSAL_LONG_PAUSE,
        [ROOM_PICTURE_ABANDON] = PROPOSAL_ABANDON,
        [ROOM_PICTURE_SWAP] = PROPOSAL_SWAP_PARTS,
        [ROOM_PICTURE_CHAT] = PROPOSAL_ABANDON};
    static Fixture fixture;
    bool alone = picture == ROOM_PICTURE_ALONE || picture == ROOM_PICTURE_NAME;
    fixture = (Fixture){.view = VIEW,
                        .roster.is_owner = picture != ROOM_PICTURE_GUEST_OPTIONS,
                        .offer = {1, {{{.name = "belfry"}, "The Belfry", "Stage Right", true}}},
                        .invite = invent_invite(picture)};
    fixture.view.proposal = (Proposal){PROPOSALS[picture], 2, 1};
    if (alone)
        fixture.view =
            (LobbyView){.you = 1, .person_count = 1, .people = {{1, "Stage Left", ROLE_HERO, .owner = true}}};
    for (int line = 0; !alone && line < COUNT_OF(LINES); line++)
        chat_log_add(&fixture.chat, &LINES[line], 0);
    if (picture == ROOM_PICTURE_CROWDED)
        crowd(&fixture);
    fixture.room = (RoomState){&fixture.view,
                               lobby_view_person(&fixture.view, fixture.view.you),
                               &fixture.roster,
                               &fixture.chat,
                               &fixture.offer,
                               &fixture.invite,
                               .seconds_left = 17,
                               .fill_in_bot = alone ? FILL_IN_BOT_AVAILABLE : FILL_IN_BOT_UNAVAILABLE,
                               .downloading = picture == ROOM_PICTURE_DOWNLOADING,
                               .download_share = 0.62F};
    return &fixture;
}

void room_picture_draw_over_match(const UiContext *ui, RoomPicture picture, FreeSpace space)
{
    Fixture *fixture = invent_room(picture);
    RoomOverlays *overlays = &fixture->overlays;
    UiContext earlier = *ui;
    earlier.seconds--;
    overlays->menu.open = picture == ROOM_PICTURE_HOST_OPTIONS || picture == ROOM_PICTURE_GUEST_OPTIONS;
    overlays->chat_field.open = picture == ROOM_PICTURE_TYPING;
    room_overlays_update(overlays, &earlier, &fixture->room, room_picture_covers_match(picture));
    chat_overlay_draw(&overlays->chat, &overlays->chat_field, ui, &fixture->room, space);
    room_overlays_draw(overlays, ui, &fixture->room);
}

static MatchPicker invent_picker(const Content *content, RoomPicture picture)
{
    MatchPicker picker = {.open = picture >= ROOM_PICTURE_CHOOSE_SHOW,
                          .content = content,
                          .progress.bests.furthest_act = 4,
                          .programme = picture == ROOM_PICTURE_CHOOSE_STAGE  ? PROGRAMME_STAGE
                                       : picture == ROOM_PICTURE_CHOOSE_DUEL ? PROGRAMME_DUEL
                                                                             : PROGRAMME_SHOW};
    picker.progress.slots[0].stage = content->playlist.acts[3];
    return picker;
}

void room_picture_draw_lobby(const UiContext *ui, const Content *content, RoomPicture picture)
{
    Fixture *fixture = invent_room(picture);
    fixture->lobby = (LobbyScreen){content, ui->seconds - 1, .picker = invent_picker(content, picture),
                                   .name_prompt.open = picture == ROOM_PICTURE_NAME,
                                   .shows_how_to_play = picture == ROOM_PICTURE_HOW_TO_PLAY};
    room_overlays_update(&fixture->overlays, ui, &fixture->room, true);
    lobby_screen_draw(&fixture->lobby, ui, &fixture->room, &fixture->overlays.chat_field);
    room_overlays_draw(&fixture->overlays, ui, &fixture->room);
}
