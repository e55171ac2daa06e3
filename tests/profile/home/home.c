#include "home/home.h"

#include "harness/net_fixture.h"
#include "support/scratch.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

int home_create(void **state)
{
    (void)state;
    scratch_create_home();
    return 0;
}

int home_remove(void **state)
{
    (void)state;
    home_limit_files(-1);
    Path home = path_format("%s", getenv("XDG_DATA_HOME"));
    scratch_remove(&home);
    return 0;
}

int content_set_up(void **state)
{
    *state = shipped_content();
    return 0;
}

int content_tear_down(void **state)
{
    content_destroy(*state);
    return 0;
}

static void put_bytes(const char *name, const char *bytes, size_t size)
{
    Error error;
    assert_true(folder_make(path_folder(path_player_data(name).text).text, &error));
    assert_true(file_write(path_player_data(name).text, bytes, size, &error));
}

void home_put(const char *name, const char *text)
{
    put_bytes(name, text, strlen(text));
}

void home_copy(const char *name, const char *source)
{
    Blob file;
    Error error;
    if (!file_read(path_format(COMPATIBILITY_DIR "/%s", source).text, 1 << 20, &file, &error))
        fail_msg("%s", error.text);
    put_bytes(name, file.bytes, file.size);
    blob_free(&file);
}

Path home_text(const char *name)
{
    Blob blob;
    Error error;
    Path text =
        path_format("%s", file_read(path_player_data(name).text, 1 << 20, &blob, &error) ? blob.bytes : "");
    blob_free(&blob);
    return text;
}

bool home_has(const char *name)
{
    return file_exists(path_player_data(name).text);
}

void home_limit_files(long bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < 0 ? limit.rlim_max : (rlim_t)bytes;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

SavedRun home_slot(const Content *content, int32_t slot)
{
    SavedRun saved;
    Error notice;
    if (!save_file_load(content, PROFILE_PLAYER, slot, &saved, &notice))
        fail_msg("%s", notice.text);
    return saved;
}

Bests home_bests(const Content *content)
{
    Bests bests;
    Error notice;
    if (!bests_load(content, PROFILE_PLAYER, &bests, &notice))
        fail_msg("%s", notice.text);
    return bests;
}

RecorderFixture recorder_fixture_open(const Content *content, ProgressOptions options, int32_t seat)
{
    static const RoomSetup WHOLE_SHOW;
    options.setup = options.setup ? options.setup : &WHOLE_SHOW;
    Error error;
    RecorderFixture session = {.recorder = progress_recorder_open(content, &options, &error)};
    assert_non_null(session.recorder);
    for (int32_t at = 0; at < SEAT_COUNT; at++)
        session.occupants[at] = seat == at || seat == SEAT_COUNT ? OCCUPANT_PLAYER : OCCUPANT_REMOTE;
    return session;
}

void recorder_fixture_update(RecorderFixture *session, const Playlist *playlist, const Tableau *confirmed)
{
    progress_recorder_update(
        session->recorder,
        &(ProgressInput){
            playlist, confirmed, &session->roster, {session->occupants[0], session->occupants[1]}});
    for (ProgressMessage message; progress_recorder_next_message(session->recorder, &message);) {
        if (message.medal == NO_MEDAL) {
            session->warning = message.warning;
        } else {
            assert_false(session->announced & medal_bit(message.medal));
            session->announced |= medal_bit(message.medal);
        }
    }
}

void recorder_fixture_close(RecorderFixture *session)
{
    Error error;
    if (!progress_recorder_close(session->recorder, &error))
        fail_msg("%s", error.text);
    session->recorder = NULL;
}
