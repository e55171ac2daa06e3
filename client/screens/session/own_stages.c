#include "screens/session/own_stages.h"

#include "base/translation.h"
#include "client/net/net_lobby.h"

#include <stdlib.h>
#include <string.h>

static void remember_file(OwnStages *own, const char *path, const Level *level)
{
    own->sent[own->sent_count++ % SENT_STAGE_CAP] = (StageId){.hash = level->hash, .edition = level->edition};
    own_stages_rescan(own);
    if (stage_list_find(&own->list, path) >= 0)
        return;
    own->outside_path = path_format("%s", path);
    own->outside = stage_label(level);
}

OwnStages *own_stages_create(const Content *content, GameSession *session)
{
    OwnStages *own = calloc(1, sizeof *own);
    if (!own)
        return NULL;
    own->content = content;
    own->session = session;
    const LaunchOptions *launch = game_session_launch(session);
    if (launch->stage.text[0] && launch->setup.stage && !content_is_shipped(content, launch->setup.stage))
        remember_file(own, launch->stage.text, launch->setup.stage);
    return own;
}

// The main menu reports what is wrong with the folder.
void own_stages_rescan(OwnStages *own)
{
    stage_list_scan(&own->list, &(NoticeQueue){0});
}

// ---- Bringing

void own_stages_bring(OwnStages *own, const char *path, const RoomSetup *setup)
{
    own->waiting_path = path_format("%s", path);
    own->setup = *setup;
}

bool own_stages_are_sending(const OwnStages *own)
{
    return own->sending || own->waiting_path.text[0];
}

static void send_waiting_file(OwnStages *own, NetClient *client)
{
    Path path = own->waiting_path;
    own->waiting_path.text[0] = '\0';
    Error error = {0};
    Level *level = level_load(path.text, &own->content->cast, &error);
    if (level)
        remember_file(own, path.text, level);
    own->sending =
        level && level_check_assets(level, &error) && net_client_bring_stage(client, level, &error);
    if (!own->sending)
        own->message = error;
    level_destroy(level);
}

void own_stages_update(OwnStages *own)
{
    NetClient *client = game_session_client(own->session);
    const StageUploader *uploader = net_client_uploader(client);
    stage_list_read_next(&own->list, own->content, &(NoticeQueue){0});
    if (uploader->phase == UPLOADER_SENDING || net_client_state(client) != NET_CLIENT_IN_LOBBY)
        return;
    bool finished = own->sending;
    own->sending = false;
    if (own->waiting_path.text[0])
        send_waiting_file(own, client);
    else if (finished && uploader->phase == UPLOADER_ACCEPTED)
        game_session_choose(own->session, &own->setup, &uploader->id, SLOT_UNCHOSEN);
    else if (finished)
        own->message = uploader->refusal;
}

Path own_stages_file_of(const OwnStages *own, const StageId *stage)
{
    if (own->outside_path.text[0] && own->outside.id.hash == stage->hash)
        return own->outside_path;
    Path found = {""};
    for (int32_t index = 0; index < own->list.count; index++) {
        const ListedStage *listed = &own->list.stages[index];
        bool same = listed->playable && !listed->shipped && listed->hash == stage->hash;
        // Stages that differ only in what shows share a hash.
        if (same && (!found.text[0] || listed->edition == stage->edition))
            found = stage_list_path(&own->list, index);
    }
    return found;
}

// ---- Keeping

// Also while some of the files are still to be read.
static bool has_copy(const OwnStages *own, const Level *level)
{
    bool found = false;
    for (const StageId *sent = own->sent; sent < own->sent + SENT_STAGE_CAP; sent++)
        found |= sent->hash == level->hash && sent->edition == level->edition;
    for (const ListedStage *listed = own->list.stages; listed < own->list.stages + own->list.count; listed++)
        found |= !listed->read || (listed->hash == level->hash && listed->edition == level->edition);
    return found;
}

const Level *own_stages_keepable(const OwnStages *own)
{
    const Playlist *playlist = net_client_playlist(game_session_client(own->session));
    const Level *level = playlist->act_count == 1 ? playlist->acts[0] : NULL;
    return level && !content_is_shipped(own->content, level) && !has_copy(own, level) ? level : NULL;
}

void own_stages_keep(OwnStages *own)
{
    const Level *level = own_stages_keepable(own);
    Path path;
    if (level && stage_list_keep(level, &path, &own->message))
        error_set(&own->message, TR("Kept as %s. It is under More stages in the main menu."),
                  path_name(path.text));
    own_stages_rescan(own);
}
