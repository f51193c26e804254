// What Wine 8 lacks or gets wrong. It is built as bcryptprimitives.dll, which every Rust program loads.
#include <string.h>
#include <windows.h>
#include <ntsecapi.h>
#include <winternl.h>

// The one function of that library which Rust's standard library needs.
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length) { return RtlGenRandom(bytes, length); }

static BOOL is_bridge(const WCHAR* name) { return name && (wcsstr(name, L"++.exe") || !wcscmp(name, L"rustc.exe")); }

// Wine's GetProcessTimes gives the caller's processor time, whichever process is asked about.
// Its list of all processes has each one's own.
static BOOL WINAPI process_times(HANDLE process, FILETIME* created, FILETIME* ended, FILETIME* kernel, FILETIME* user) {
    if (!GetProcessTimes(process, created, ended, kernel, user)) return FALSE;
    // A caller that gives one place for both has no use for them.
    if (process == GetCurrentProcess() || kernel == user) return TRUE;
    const ULONG room = 1 << 20;
    char* list = HeapAlloc(GetProcessHeap(), 0, room);
    DWORD id = GetProcessId(process);
    *kernel = *user = (FILETIME){0};
    for (char* at = NtQuerySystemInformation(SystemProcessInformation, list, room, NULL) ? NULL : list; at;) {
        SYSTEM_PROCESS_INFORMATION* entry = (void*)at;
        if ((ULONG_PTR)entry->UniqueProcessId == id) {
            // The host does a bridge's work, unseen, so a bridge counts as busy for a fifth of its life.
            if (is_bridge(entry->ImageName.Buffer)) {
                LONGLONG now;
                GetSystemTimeAsFileTime((FILETIME*)&now);
                entry->UserTime.QuadPart += (now - entry->CreateTime.QuadPart) / 5;
            }
            memcpy(kernel, &entry->KernelTime, sizeof *kernel), memcpy(user, &entry->UserTime, sizeof *user);
        }
        at = entry->NextEntryOffset ? at + entry->NextEntryOffset : NULL;
    }
    HeapFree(GetProcessHeap(), 0, list);
    return TRUE;
}

// Puts `process_times` in the place of GetProcessTimes among the program's imports.
BOOL WINAPI DllMain(HINSTANCE library, DWORD reason, void* reserved) {
    if (reason != DLL_PROCESS_ATTACH) return TRUE;
    char* base = (char*)GetModuleHandleA(NULL);
    IMAGE_NT_HEADERS* headers = (void*)(base + ((IMAGE_DOS_HEADER*)base)->e_lfanew);
    IMAGE_IMPORT_DESCRIPTOR* import = (void*)(base + headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress);
    void* wrong = GetProcAddress(GetModuleHandleA("kernel32"), "GetProcessTimes");
    for (; import->Name; import++) {
        for (void** slot = (void*)(base + import->FirstThunk); *slot; slot++) {
            DWORD protection;
            if (*slot == wrong && VirtualProtect(slot, sizeof *slot, PAGE_READWRITE, &protection)) *slot = process_times;
        }
    }
    return TRUE;
}
