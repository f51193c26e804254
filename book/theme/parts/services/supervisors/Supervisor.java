// Compiles one Java program as the local engine would, and runs a batch of jobs, inside one request
// to Compiler Explorer. ../batch.js describes the plan and the reply. The service allows no second
// JVM, so each job has a class loader and a group of threads.
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.function.*;
import java.util.regex.*;

final class Supervisor {
    static final int HEAD = 4 << 20, TAIL = 2000, RESERVE = 1000;
    /** What a job's three lines take in the reply, beyond their heads and tails. */
    static final int LABELS = 200;
    /** The milliseconds past the deadline for which packing may go on. */
    static final int GRACE = 2000;
    static final PrintStream[] REPLY = {System.out, System.err};

    /** What would end or bypass the whole JVM, and what stands for it within a job. */
    static final String[][] STAND_INS = {
        {"(java\\.lang\\.)?(System|Runtime\\.getRuntime\\(\\))\\.exit\\(", lent("java.util.function.IntConsumer", "exit") + ".accept("},
        {"Runtime\\.getRuntime\\(\\)\\.halt\\(", lent("java.util.function.IntConsumer", "halt") + ".accept("},
        {"Runtime\\.getRuntime\\(\\)\\.addShutdownHook\\(", lent("java.util.concurrent.Executor", "hook") + ".execute("},
        {"new (java\\.io\\.)?FileOutputStream\\((java\\.io\\.)?FileDescriptor\\.out\\)", lent("java.io.OutputStream", "out")},
        {"new (java\\.io\\.)?FileInputStream\\((java\\.io\\.)?FileDescriptor\\.in\\)", "java.lang.System.in"},
    };

    static long deadline;
    static int room;
    static Path folder;
    /** Let go after each job, in case the job has filled the heap. */
    static byte[] spare;

    /** A class in a package cannot name one of ours, but it can read a property. */
    static String lent(String type, String name) {
        return "((" + type + ") java.lang.System.getProperties().get(\"queens." + name + "\"))";
    }

    public static void main(String[] none) throws Exception {
        String[] fields = new String(System.in.readAllBytes(), UTF_8).split("\0", -1);
        deadline = System.currentTimeMillis() + Long.parseLong(fields[0]);
        room = Integer.parseInt(fields[1]);
        // Its tables are made before any job can fill the heap.
        new Packer();
        folder = Files.createTempDirectory("queens");
        if (compile(fields[2], fields[3], fields[5].split("\n"))) runAll(fields);
        REPLY[0].flush();
        Runtime.getRuntime().halt(0);
    }

    static boolean compile(String file, String source, String[] arguments) throws Exception {
        String edited = source;
        for (String[] standIn : STAND_INS) {
            // Literals and comments are matched too, so as to be passed over.
            Pattern code = Pattern.compile("//.*|'\\\\?\"'|\"(?:[^\"\\\\\n]++|\\\\.)*+\"|(?<![\\w.])(" + standIn[0] + ")");
            edited = code.matcher(edited).replaceAll(it -> Matcher.quoteReplacement(it.group(1) == null ? it.group() : standIn[1]));
        }
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        // Errors are shown from the file as it was written.
        int status = javac(file, edited, arguments, said);
        if (status != 0 && !edited.equals(source)) status = javac(file, source, arguments, said);
        if (status > 1) throw new IllegalStateException(said.toString(UTF_8));
        Kept kept = new Kept();
        kept.write(said.toString(UTF_8).replace(folder + "/", "").getBytes(UTF_8));
        writeOut(1, "queens-compiler ", kept, room / 4);
        if (status != 0) REPLY[0].println("queens-end rejected 0 0");
        return status == 0;
    }

    static int javac(String file, String source, String[] arguments, ByteArrayOutputStream said) throws Exception {
        Files.writeString(folder.resolve(file), source);
        List<String> line = new ArrayList<>(List.of("-cp", folder.toString()));
        for (String it : arguments) line.add(it.equals(".") || it.equals(file) ? folder.resolve(it).toString() : it);
        int[] status = {2};
        said.reset();
        Runnable compiler = () -> status[0] = javax.tools.ToolProvider.getSystemJavaCompiler().run(null, said, said, line.toArray(new String[0]));
        // The service's own stack is too small for it.
        Thread roomy = new Thread(null, compiler, "javac", 16 << 20);
        roomy.start();
        roomy.join();
        return status[0];
    }

    static void runAll(String[] fields) throws Exception {
        long tooLong = Long.MAX_VALUE;
        for (int at = 9; at + 4 <= fields.length; at += 4) {
            long time = Long.parseLong(fields[at]);
            if (time >= tooLong) break;
            Job job = new Job();
            job.streams[0].skip = Integer.parseInt(fields[8]);
            spare = new byte[2 << 20];
            job.start(fields[4], fields[7].lines().toArray(String[]::new), fields[at + 3]);
            job.watch(time, Long.parseLong(fields[at + 2]));
            spare = null;
            int after = (fields.length - at) / 4 - 1;
            // The shorter stream may have half of the job's room, and the longer has what is left.
            int shorter = job.streams[0].length < job.streams[1].length ? 0 : 1;
            room -= LABELS;
            writeOut(shorter, "queens-stream ", job.streams[shorter], (room - RESERVE * after) / 2);
            writeOut(1 - shorter, "queens-stream ", job.streams[1 - shorter], room - RESERVE * after);
            REPLY[0].println("queens-end " + job.end + " " + job.status + " " + job.spent + " " + job.streams[0].skipped);
            if (job.end.equals("late")) break;
            if (!job.end.equals("exited")) tooLong = time;
        }
    }

    static final class Job extends ThreadGroup {
        final Kept[] streams = {new Kept(), new Kept()};
        final List<Runnable> hooks = new Vector<>();
        volatile String end;
        volatile int status;
        long spent;

        Job() {
            super("main");
        }

        /** No thread can be stopped from outside. One whose job is over is stopped when it prints. */
        static void stopIfOver() {
            ThreadGroup group = Thread.currentThread().getThreadGroup();
            if (group instanceof Job && ((Job) group).end != null) throw new Error("stopped");
        }

        synchronized void finish(String how) {
            if (end == null) end = how;
        }

        void halt(int code) {
            stopIfOver();
            status = code & 255;
            finish("exited");
            stopIfOver();
        }

        void exit(int code) {
            while (!hooks.isEmpty()) hooks.remove(0).run();
            halt(code);
        }

        @Override public void uncaughtException(Thread thread, Throwable error) {
            if (end == null) super.uncaughtException(thread, error);
        }

        void start(String name, String[] arguments, String input) throws Exception {
            IntConsumer exit = this::exit, halt = this::halt;
            java.util.concurrent.Executor hook = hooks::add;
            System.getProperties().putAll(Map.of("queens.exit", exit, "queens.halt", halt, "queens.hook", hook, "queens.out", streams[0]));
            System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
            System.setOut(new PrintStream(streams[0], true, UTF_8));
            System.setErr(new PrintStream(streams[1], true, UTF_8));
            Thread.setDefaultUncaughtExceptionHandler(null);
            ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
            new Thread(this, () -> callMain(loader, name, arguments), "main", 1 << 20).start();
        }

        void callMain(ClassLoader loader, String name, String[] arguments) {
            try {
                Method main = findMain(loader, name);
                Object instance = null;
                if (!Modifier.isStatic(main.getModifiers())) {
                    Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
                    constructor.setAccessible(true);
                    instance = constructor.newInstance();
                }
                main.setAccessible(true);
                main.invoke(instance, Arrays.copyOf(new Object[] {arguments}, main.getParameterCount()));
            } catch (Throwable thrown) {
                Throwable error = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
                List<StackTraceElement> frames = new ArrayList<>(Arrays.asList(error.getStackTrace()));
                frames.removeIf(it -> it.getClassName().matches("Supervisor\\$.*|.*\\.reflect\\..*|java.lang.Thread"));
                error.setStackTrace(frames.toArray(new StackTraceElement[0]));
                if (end == null) status = 1;
                uncaughtException(Thread.currentThread(), error);
            }
        }

        /** In the class that is named, or else in any. */
        static Method findMain(ClassLoader loader, String name) throws Exception {
            List<String> names = new ArrayList<>();
            for (Object path : Files.walk(folder).sorted().toArray()) {
                String file = folder.relativize((Path) path).toString();
                String found = file.replace(".class", "").replace('/', '.');
                if (file.endsWith(".class")) names.add(found.equals(name) || found.endsWith("." + name) ? 0 : names.size(), found);
            }
            for (String owner : names) {
                for (Method method : Class.forName(owner, false, loader).getDeclaredMethods()) {
                    boolean takesArguments = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
                    if (method.getName().equals("main") && (takesArguments || method.getParameterCount() == 0)) return method;
                }
            }
            throw new NoSuchMethodError("main");
        }

        void watch(long mostTime, long mostOutput) throws Exception {
            long start = processorTime(), lastWork = System.currentTimeMillis();
            Thread[] threads = new Thread[64];
            while (end == null) {
                Thread.sleep(10);
                boolean isAlive = false;
                long now = System.currentTimeMillis();
                for (int at = enumerate(threads) - 1; at >= 0; at--) {
                    isAlive |= !threads[at].isDaemon();
                    if (threads[at].getState() == Thread.State.RUNNABLE) lastWork = now;
                }
                try {
                    spent = processorTime() - start;
                } catch (OutOfMemoryError full) {
                    // The job is about to meet it too.
                }
                if (!isAlive && hooks.isEmpty()) finish("exited");
                else if (!isAlive) new Thread(this, () -> exit(status)).start();
                else if (Math.max(streams[0].length, streams[1].length) > mostOutput) finish("flood");
                else if (spent > mostTime) finish("out-of-time");
                // Work that is done on a shared pool's threads shows only in the time.
                else if (now - lastWork > 5000 && spent < 1000) finish("idle");
                else if (now > deadline) finish("late");
            }
        }

        static long processorTime() {
            return ProcessHandle.current().info().totalCpuDuration().get().toMillis();
        }
    }

    /** The start and the end of a stream. */
    static final class Kept extends OutputStream {
        final ByteArrayOutputStream head = new ByteArrayOutputStream();
        final byte[] ring = new byte[TAIL];
        volatile long length;
        /** How many bytes are still to be skipped, and the hash of those that have been. */
        int skip, skipped;

        @Override public void write(int letter) {
            write(new byte[] {(byte) letter}, 0, 1);
        }

        @Override public synchronized void write(byte[] bytes, int from, int count) {
            Job.stopIfOver();
            for (; skip > 0 && count > 0; skip--, count--) skipped = Packer.mix(skipped, bytes[from++] & 255);
            if (length < HEAD) head.write(bytes, from, count);
            for (int at = Math.max(0, count - TAIL); at < count; at++) ring[(int) ((length + at) % TAIL)] = bytes[from + at];
            length += count;
        }
    }

    /** The head, the gap and the tail, in about `share` characters at most. */
    static void writeOut(int stream, String label, Kept kept, int share) {
        synchronized (kept) {
            byte[] ending = new byte[(int) Math.min(Math.min(kept.length, TAIL), share / 4)];
            for (int at = 0; at < ending.length; at++) ending[at] = kept.ring[(int) ((kept.length - ending.length + at) % TAIL)];
            StringBuilder head = new StringBuilder(), tail = new StringBuilder();
            long before = kept.length - ending.length;
            if (pack(ending, ending.length, share, tail) < ending.length) {
                before = kept.length;
                tail.setLength(0);
            }
            int taken = pack(kept.head.toByteArray(), (int) Math.min(kept.head.size(), before), share - tail.length(), head);
            room -= head.length() + tail.length();
            REPLY[stream].println(label + head + " " + (before - taken) + " " + tail);
        }
    }

    /** Adds as many of the bytes to `text` as there is room and time for, and says how many that is. */
    static int pack(byte[] bytes, int length, int room, StringBuilder text) {
        if (length == 0) return 0;
        Packer packer = new Packer();
        int at = 0;
        for (; at < length && packer.digits.length() + 40 < room; at++) {
            if (at % 65536 == 65535 && System.currentTimeMillis() > deadline + GRACE) break;
            packer.add(bytes[at] & 255);
        }
        for (int digit = 0; digit < Packer.WINDOW; digit++) packer.shift();
        text.append(packer.digits).append('!').append(at);
        return at;
    }

    /** The model of ../unpack.js, which explains it, and the arithmetic coder that it reads. */
    static final class Packer {
        static final int WEIGHTS = (1 << 20) - 1, HISTORIES = (1 << 18) - 1, WINDOW = 7;
        static final long BASE = 91, TOP = BASE * BASE * BASE * BASE * BASE * BASE;
        static final int[] weights = new int[WEIGHTS + 1], histories = new int[HISTORIES + 1];
        final int[] places = new int[4], clues = new int[9];
        final StringBuilder digits = new StringBuilder();
        int record, kind, one, three, eight, column, hits;
        long low, high = TOP * BASE - 1;

        Packer() {
            Arrays.fill(weights, 0);
            Arrays.fill(histories, 0);
        }

        static int mix(int hash, int more) {
            int product = (hash * 0x2f0b4c47 + more + 1) * 0x1e3779b1;
            return product ^ product >>> 15;
        }

        void shift() {
            long letter = '#' + low / TOP;
            digits.append((char) (letter < '\\' ? letter : letter + 1));
            low = low % TOP * BASE;
            high = high % TOP * BASE + BASE - 1;
        }

        void answer(int question, boolean isYes) {
            int sum = 0;
            for (int clue : clues) sum += weights[(clue + question) & WEIGHTS] >> 8;
            int size = Math.min(Math.abs(sum), 15 * 256), lesser = (1 << 24) / (256 + ((256 + (size & 255)) << (size >> 8)));
            int chance = sum > 0 ? 65536 - lesser : lesser, change = ((isYes ? 65536 : 0) - chance) >> 1;
            for (int clue : clues) weights[(clue + question) & WEIGHTS] += change;
            long middle = low + ((high - low) >> 16) * chance;
            if (isYes) high = middle;
            else low = middle + 1;
            while (high - low < TOP && low / TOP == high / TOP) shift();
        }

        void add(int letter) {
            clues[0] = record;
            clues[1] = places[0] = mix(one, record);
            clues[2] = places[1] = mix(three + 1, record);
            clues[3] = places[2] = mix(eight + 2, record);
            places[3] = mix(kind, column);
            int afterOne = histories[places[0] & HISTORIES], afterThree = histories[places[1] & HISTORIES];
            int afterEight = histories[places[2] & HISTORIES], above = histories[places[3] & HISTORIES];
            int aboveNext = histories[mix(kind, column + 1) & HISTORIES];
            clues[4] = mix(places[3], above & 0xffffff);
            clues[5] = mix(kind + 1, (aboveNext & 0xffff) << 8 | above & 255);
            clues[6] = mix(places[0], afterOne);
            clues[7] = mix(record + 3, afterThree << 16 | afterEight & 0xffff);
            clues[8] = mix(kind + 2, (hits & 255) << 8 | above & 255);
            int guess = (column > 3 || afterOne == 0 ? above : afterThree != 0 ? afterThree : afterOne) & 255;
            answer(256 + guess, letter == guess);
            for (int bit = 7; letter != guess && bit >= 0; bit--) answer((256 + letter) >> (bit + 1), (letter >> bit & 1) == 1);

            for (int place : places) histories[place & HISTORIES] = histories[place & HISTORIES] << 8 | letter;
            hits = hits << 1 | (letter == guess ? 1 : 0);
            record = mix(record, letter);
            if (column++ < 2) kind = record;
            if (letter != '\t' && letter != '\n') return;
            one = record;
            three = three << 11 ^ record;
            eight = eight << 4 ^ record;
            record = kind = column = 0;
        }
    }
}
