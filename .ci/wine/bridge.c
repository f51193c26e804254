// A Windows program that runs the host's COMMAND with its own arguments, in its own folder.
// Wine's pipes do not reach the host, so what the command says comes back through a file.
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int main(void) {
    char* (*host_path)(const WCHAR*) = (void*)GetProcAddress(GetModuleHandleA("kernel32"), "wine_get_unix_file_name");
    int (*spawn)(char**, int) = (void*)GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
    WCHAR here[4096], said[MAX_PATH];
    GetCurrentDirectoryW(4096, here);
    GetTempFileNameW(L"C:\\windows\\temp", L"out", 0, said);

    int count;
    WCHAR** given = CommandLineToArgvW(GetCommandLineW(), &count);
    char** line = calloc(count + 5, sizeof(char*));
    line[0] = "/bin/sh", line[1] = "-c";
    line[2] = "cd \"$1\" && shift && " COMMAND " \"$@\" >\"$0\" 2>&1";
    line[3] = host_path(said), line[4] = host_path(here);
    for (int at = 1; at < count; at++) {
        WideCharToMultiByte(CP_UTF8, 0, given[at], -1, line[at + 4] = malloc(4096), 4096, NULL, NULL);
    }
    int status = spawn(line, 1);

    FILE* file = _wfopen(said, L"rb");
    for (int letter; (letter = getc(file)) != EOF;) putc(letter, stderr);
    fclose(file), DeleteFileW(said);
    return status;
}
