@echo off
rem Runs bricklint from a clone on Windows. This script is untested.
rem It builds the jar only when it is missing: after an update, delete cli\target\bricklint.jar.
setlocal
set "BRICKLINT_HOME=%~dp0.."
set "BRICKLINT_JAR=%BRICKLINT_HOME%\cli\target\bricklint.jar"
set "BRICKLINT_JAVA=java"
if defined JAVA_HOME set "BRICKLINT_JAVA=%JAVA_HOME%\bin\java.exe"

if defined JAVA_HOME (if not exist "%BRICKLINT_JAVA%" goto nojava) else (where /q java || goto nojava)
if exist "%BRICKLINT_JAR%" goto run

where /q mvn || goto nomaven
echo bricklint: building the jar 1>&2
call mvn -B -q -f "%BRICKLINT_HOME%\pom.xml" -Plauncher -pl cli -am process-classes 1>&2
if errorlevel 1 exit /b 2

:run
"%BRICKLINT_JAVA%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData %BRICKLINT_JAVA_OPTS% -jar "%BRICKLINT_JAR%" %*
exit /b %errorlevel%

:nojava
echo bricklint: Java was not found. Install a JDK, version 17 or newer, and put it on PATH or set JAVA_HOME. 1>&2
exit /b 2

:nomaven
echo bricklint: Maven was not found, and the jar must be built. Install Maven 3.8.7 or newer and put mvn on PATH. 1>&2
exit /b 2
