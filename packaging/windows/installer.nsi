; The installer, for one user, so it needs no administrator. `pack` defines its inputs.
; /S installs without asking, and /D=FOLDER chooses where.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user

!include MUI2.nsh

!define NAME "Paper Matinee"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\PaperMatinee"
!define GAME "$INSTDIR\bin\matinee.exe"

Name "${NAME}"
OutFile "${OUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "${GAME}"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KEEPS)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
LangString KEEPS ${LANG_ENGLISH} "This removes ${NAME}. Your saves, settings and stages are kept."
LangString KEEPS ${LANG_FRENCH} "${NAME} va être désinstallé. Vos sauvegardes, réglages et niveaux sont conservés."
LangString KEEPS ${LANG_GERMAN} "${NAME} wird entfernt. Spielstände, Einstellungen und eigene Level bleiben erhalten."
LangString RUNNING ${LANG_ENGLISH} "${NAME} or its server is still running. Close it first."
LangString RUNNING ${LANG_FRENCH} "${NAME} ou son serveur est encore ouvert. Fermez-le d’abord."
LangString RUNNING ${LANG_GERMAN} "${NAME} oder sein Server läuft noch und muss zuerst beendet werden."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "See LICENSE.txt"

; Windows does not let a running program be opened for writing.
!macro WaitUntilClosed program
    ${Do}
        ${IfNotThen} ${FileExists} "${program}" ${|} ${Break} ${|}
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfCmd} MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL ${||} Abort ${|}
    ${Loop}
!macroend

Section
    !insertmacro WaitUntilClosed "${GAME}"
    !insertmacro WaitUntilClosed "$INSTDIR\bin\matinee-server.exe"
    ; An earlier version may have files that this one lacks. Only its own uninstaller knows them.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${STAGED}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${GAME}"

    WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${GAME}"
    WriteRegStr HKCU "${ENTRY}" Publisher "The ${NAME} project"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed "${GAME}"
    !insertmacro WaitUntilClosed "$INSTDIR\bin\matinee-server.exe"
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${NAME}.lnk"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
