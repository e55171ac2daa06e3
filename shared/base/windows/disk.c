#include "base/disk.h"

#include "base/numbers.h"
#include "base/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <limits.h>
#include <sddl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { RENAME_TRIES = 50, RENAME_PAUSE_MS = 10, FILE_TIME_RATE = 10000000 };
#define SECONDS_FROM_1601_TO_1970 INT64_C(11644473600)

// A file or a folder, with links followed.
static HANDLE open_for(const char *path, DWORD access)
{
    HANDLE handle =
        CreateFileW(wide_path(path).text, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return handle != INVALID_HANDLE_VALUE || fail_with_last_error() ? handle : NULL;
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

static DiskEntry entry_of(const BY_HANDLE_FILE_INFORMATION *file)
{
    uint64_t time = joined(file->ftLastWriteTime.dwHighDateTime, file->ftLastWriteTime.dwLowDateTime);
    const int64_t billion = 1000000000;
    int64_t seconds = (int64_t)(time / FILE_TIME_RATE) - SECONDS_FROM_1601_TO_1970;
    int64_t nanoseconds = (int64_t)(time % FILE_TIME_RATE) * (billion / FILE_TIME_RATE);
    return (DiskEntry){.kind = file->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? DISK_FOLDER : DISK_FILE,
                       .size = (int64_t)joined(file->nFileSizeHigh, file->nFileSizeLow),
                       .modified_seconds = seconds,
                       .modified_ns =
                           llabs(seconds) < INT64_MAX / billion ? seconds * billion + nanoseconds : 0,
                       .device = file->dwVolumeSerialNumber,
                       .inode = joined(file->nFileIndexHigh, file->nFileIndexLow)};
}

DiskEntry disk_entry(const char *path)
{
    HANDLE handle = open_for(path, FILE_READ_ATTRIBUTES);
    if (!handle)
        return (DiskEntry){.kind = DISK_MISSING};
    BY_HANDLE_FILE_INFORMATION file;
    bool on_disk = GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &file);
    CloseHandle(handle);
    return on_disk ? entry_of(&file) : (DiskEntry){.kind = DISK_OTHER};
}

// A file that OneDrive keeps is a reparse point too, but no link.
static bool is_link(const char *path)
{
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide_path(path).text, &found);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    FindClose(search);
    return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}

DiskKind disk_kind_no_follow(const char *path)
{
    return is_link(path) ? DISK_LINK : disk_entry(path).kind;
}

Path disk_real_path(const char *path)
{
    HANDLE handle = open_for(path, FILE_READ_ATTRIBUTES);
    if (!handle)
        return (Path){""};
    WidePath real;
    DWORD length = GetFinalPathNameByHandleW(handle, real.text, COUNT_OF(real.text), 0);
    CloseHandle(handle);
    // Some virtual drives cannot say, and nor can Wine for a long path.
    if (length == 0)
        length = GetFullPathNameW(wide_path(path).text, COUNT_OF(real.text), real.text, NULL);
    return length > 0 && length < COUNT_OF(real.text) ? path_from_wide(real.text) : (Path){""};
}

// A link to a file that does not exist stays a link.
Path disk_link_target(const char *path)
{
    Path target = disk_real_path(is_link(path) ? path : "");
    return target.text[0] ? target : path_format("%s", path);
}

Path disk_program_path(void)
{
    WidePath path;
    return GetModuleFileNameW(NULL, path.text, COUNT_OF(path.text)) ? path_from_wide(path.text) : (Path){""};
}

// What is under the user's own folder inherits its privacy.
bool disk_make_folder(const char *path, bool owner_only)
{
    (void)owner_only;
    return disk_entry(path).kind == DISK_FOLDER || CreateDirectoryW(wide_path(path).text, NULL) ||
           GetLastError() == ERROR_ALREADY_EXISTS || fail_with_last_error();
}

bool disk_folder_is_writable(const char *folder)
{
    if (disk_entry(folder).kind == DISK_FILE) {
        errno = ENOTDIR;
        return false;
    }
    HANDLE handle = open_for(folder, FILE_ADD_FILE);
    return handle && CloseHandle(handle);
}

// Windows replaces no file that is open, and a virus scanner opens each new one for a moment.
bool disk_rename(const char *from, const char *to)
{
    for (int tries = 1;; tries++) {
        if (MoveFileExW(wide_path(from).text, wide_path(to).text,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        DWORD cause = GetLastError();
        if (tries == RENAME_TRIES || (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION))
            return fail_with_last_error();
        Sleep(RENAME_PAUSE_MS);
    }
}

bool disk_link(const char *from, const char *to)
{
    return CreateHardLinkW(wide_path(to).text, wide_path(from).text, NULL) || fail_with_last_error();
}

Path disk_temporary_path(const char *path)
{
    return path_format("%s.%lu.part", path, GetCurrentProcessId());
}

FILE *disk_create_private(const char *path, Path *temporary)
{
    static atomic_uint count;
    *temporary = disk_temporary_path(path_format("%s.%u", path, count++).text);
    remove(temporary->text);
    SECURITY_ATTRIBUTES security = {.nLength = sizeof security};
    // Nothing is inherited, and only its owner and the system have access.
    if (!ConvertStringSecurityDescriptorToSecurityDescriptorW(L"D:P(A;;FA;;;OW)(A;;FA;;;SY)", SDDL_REVISION_1,
                                                              &security.lpSecurityDescriptor, NULL)) {
        fail_with_last_error();
        return NULL;
    }
    int descriptor = descriptor_open(temporary->text, O_WRONLY | O_CREAT | O_EXCL, &security);
    LocalFree(security.lpSecurityDescriptor);
    return descriptor_stream(descriptor, "wb");
}

// A file takes its permissions from its folder.
FILE *disk_create_like(const char *path, const char *original)
{
    (void)original;
    remove(path);
    return fopen(path, "wbx");
}

bool disk_sync(FILE *file)
{
    return fflush(file) == 0 &&
           (FlushFileBuffers(descriptor_handle(_fileno(file))) || fail_with_last_error());
}

typedef struct {
    char **names;
    size_t count, capacity;
} Names;

static bool names_add(Names *list, const wchar_t *name)
{
    if (list->count == list->capacity) {
        size_t capacity = 2 * list->capacity + 16;
        char **grown = realloc((void *)list->names, capacity * sizeof *grown);
        if (!grown)
            return false;
        *list = (Names){grown, list->count, capacity};
    }
    char *copy = utf8_from_wide(name);
    if (copy)
        list->names[list->count++] = copy;
    return copy;
}

static bool names_read(Names *list, const char *folder)
{
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(wide_path(path_format("%s/*", folder).text).text, &found);
    if (search == INVALID_HANDLE_VALUE)
        return fail_with_last_error();
    bool good = true;
    do {
        if (found.cFileName[0] != L'.' && !(found.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN))
            good = names_add(list, found.cFileName);
    } while (good && FindNextFileW(search, &found));
    FindClose(search);
    errno = good ? 0 : ENOMEM;
    return good;
}

static int by_name(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

bool folder_walk(const char *folder, FolderVisitor *visit, void *context, Error *error)
{
    Names list = {0};
    bool good = names_read(&list, folder) || errno == ENOENT || error_from_system(error, folder);
    if (list.count > 0)
        qsort((void *)list.names, list.count, sizeof *list.names, by_name);
    bool goes_on = good;
    for (size_t i = 0; i < list.count; i++) {
        goes_on = goes_on && visit(path_format("%s/%s", folder, list.names[i]).text, list.names[i], context);
        free(list.names[i]);
    }
    free((void *)list.names);
    return good;
}

DiskFile disk_file_create(const char *path, bool replace)
{
    return descriptor_open(path, O_WRONLY | O_CREAT | (replace ? O_TRUNC : O_EXCL), NULL);
}

bool disk_file_write(DiskFile file, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        DWORD written = 0;
        DWORD wanted = size - done < INT_MAX ? (DWORD)(size - done) : INT_MAX;
        if (!WriteFile(descriptor_handle(file), (const char *)bytes + done, wanted, &written, NULL))
            return fail_with_last_error();
        done += written;
    }
    return true;
}

bool disk_file_close(DiskFile file)
{
    return _close(file) == 0;
}
