/**
 * The probes of a Java program, which write the records of read/mod.rs. This follows the
 * program in its file, so it imports nothing. The words in braces are filled in.
 */
final class QueensProbes {
    /** Java's usual stack holds more frames than the first of these, and never as many as the second. */
    static final int DEEP = 3000, DEEPEST = 100_000;
    /** Steps are kept up to this depth, and up to this many characters of values looked at. */
    static final long RECORDED_DEPTH = 2000, WORK = 1L << 30;
    /** An effect is a bit for each variable that is assigned, and this if any object may change. */
    static final long ANYTHING = 1 << 30;

    static final class Frame {
        int function;
        Thread thread;
        java.util.function.BooleanSupplier shared;
        long effect = ANYTHING - 1, epoch = -1;
        String ending = "R";
    }

    /** What was last said of a variable. */
    static final class Seen {
        Frame frame;
        int value = -1, identity;
        long epoch;
        String text;
    }

    /** Stands for `new FileOutputStream(FileDescriptor.out)`, by which a program could close our channel. */
    static final class Output extends java.io.FileOutputStream {
        Output() { super(new java.io.FileDescriptor()); }
        public void write(int letter) { write(new byte[] {(byte) letter}); }
        public void write(byte[] bytes) { write(bytes, 0, bytes.length); }
        public void write(byte[] bytes, int from, int length) { print(bytes, from, length); }
        public void close() {}
    }

    static final java.util.ArrayList<Frame> stack = new java.util.ArrayList<>();
    static final java.util.ArrayList<Seen> seen = new java.util.ArrayList<>();
    /** For each function: its calls, its frames, and the most of those. */
    static final java.util.ArrayList<long[]> counts = new java.util.ArrayList<>();
    static final java.util.HashMap<String, Integer> values = new java.util.HashMap<>();
    static final StringBuilder wire = new StringBuilder();
    static final java.io.PrintStream out = new java.io.PrintStream(
        new java.io.BufferedOutputStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)));
    static Frame top;
    /** The epoch moves on whenever an object may have changed. */
    static long epoch, due, work, room = Long.parseLong("{limit}");
    static boolean isOn = true, isLooking, isStale, isDeep, isEnding;
    /** The thread of the program's `main`. */
    static Thread first;
    /** Let go at a crash, in case the program has filled the heap. */
    static byte[] spare = new byte[1 << 20];

    public static void main(String[] arguments) throws Exception {
        System.setOut(new java.io.PrintStream(new Output(), false, "UTF-8"));
        Runtime.getRuntime().addShutdownHook(new Thread() {
            public void run() {
                isEnding = true;
                count();
            }
        });
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> crash(error));
        first = new Thread(null, () -> start(arguments), "main", 1 << 28);
        first.start();
    }

    static void start(String[] arguments) {
        try {
            Class<?> owner = Class.forName("{start}");
            java.lang.reflect.Method method;
            try {
                method = owner.getDeclaredMethod("{method}", String[].class);
            } catch (NoSuchMethodException hasNoArguments) {
                method = owner.getDeclaredMethod("{method}");
            }
            // Since Java 25, `main` need not be static.
            Object instance = null;
            if (!java.lang.reflect.Modifier.isStatic(method.getModifiers())) {
                java.lang.reflect.Constructor<?> constructor = owner.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            method.setAccessible(true);
            method.invoke(instance, java.util.Arrays.copyOf(new Object[] {arguments}, method.getParameterCount()));
        } catch (ReflectiveOperationException | ExceptionInInitializerError error) {
            crash(error.getCause() == null ? error : error.getCause());
        }
    }

    /** The other threads go on, as they would without us. */
    static synchronized void crash(Throwable error) {
        spare = null;
        boolean isOverflow = error instanceof StackOverflowError;
        java.util.ArrayList<Integer> lines = new java.util.ArrayList<>();
        for (StackTraceElement place : error.getStackTrace()) {
            boolean isProgram = "QueensProbes.java".equals(place.getFileName());
            if (isProgram && !place.getClassName().matches(".*Queens(Probes|Text).*")) lines.add(place.getLineNumber());
        }
        int line = lines.isEmpty() ? 0 : lines.get(0);
        if (isOverflow) {
            for (int other : lines) {
                if (java.util.Collections.frequency(lines, other) > java.util.Collections.frequency(lines, line)) line = other;
            }
            // On a stack whose size the program chose, it may be our larger frames that did not fit.
            wire.append(Thread.currentThread() == first ? 'O' : 'S').append(line);
        } else {
            wire.append('E').append(line).append(',').append(error.toString().replaceAll("[\\s\\p{Cntrl}]+", " "));
        }
        wire.append('\t');
        count();
    }

    static synchronized void print(byte[] bytes, int from, int length) {
        send();
        out.write(bytes, from, length);
        // The program's own shutdown hooks may run after ours.
        if (isEnding) out.flush();
    }

    static void send() {
        if (wire.length() == 0) return;
        byte[] bytes = ("\020\036" + wire + "\037").getBytes(java.nio.charset.StandardCharsets.UTF_8);
        wire.setLength(0);
        out.write(bytes, 0, bytes.length);
    }

    static synchronized void count() {
        for (int at = 0; at < counts.size(); at++) {
            wire.append('N').append(at).append(',').append(counts.get(at)[0]);
            wire.append(',').append(counts.get(at)[2]).append('\t');
        }
        send();
        out.flush();
    }

    static boolean step() {
        wire.append('\t');
        if (--room == 0 || work > WORK || stack.size() > RECORDED_DEPTH) {
            isOn = false;
            wire.append("X\t");
            count();
        }
        if (wire.length() > 8000) send();
        return true;
    }

    static synchronized boolean enter(int function, java.util.function.BooleanSupplier shared) {
        if (isLooking) return false;
        while (counts.size() <= function) counts.add(new long[3]);
        long[] count = counts.get(function);
        if (++count[0] % (1 << 22) == 0) count();
        // Only one thread is followed. One that `main` starts, for a larger stack, takes over.
        if (stack.size() > 1 && top.thread != Thread.currentThread()) return false;
        if (stack.size() >= DEEPEST && count[1] > 0 && Thread.currentThread() == first) throw new StackOverflowError();
        if (stack.size() == DEEP && !isDeep) {
            isDeep = true;
            wire.append("D\t");
        }
        if (top == null || (top.effect & ANYTHING) != 0) epoch++;
        count[2] = Math.max(count[2], ++count[1]);
        stack.add(top = new Frame());
        top.function = function;
        top.thread = Thread.currentThread();
        top.shared = shared;
        if (isOn) wire.append('(').append(function).append('\t');
        return true;
    }

    static synchronized boolean entered() {
        wire.append(')');
        // With no lines, nothing says what the function may change.
        top.effect = ANYTHING;
        return step();
    }

    static synchronized void leave(boolean isOnStack) {
        if (!isOnStack || top.thread != Thread.currentThread()) return;
        if (isOn) {
            wire.append(top.ending);
            step();
        }
        counts.get(stack.remove(stack.size() - 1).function)[1]--;
        top = stack.isEmpty() ? null : stack.get(stack.size() - 1);
    }

    static boolean isHeard(int function) {
        Frame frame = top;
        return isOn && !isLooking && frame != null && frame.function == function
            && frame.thread == Thread.currentThread();
    }

    static boolean pass(boolean probe) {
        return true;
    }

    static boolean at(int function) {
        return isHeard(function) && catchUp(function);
    }

    static synchronized boolean catchUp(int function) {
        if (!isHeard(function)) return false;
        if ((top.effect & ANYTHING) != 0) epoch++;
        due = top.effect;
        isStale = top.epoch != epoch;
        top.effect = 0;
        top.epoch = epoch;
        return !isStale || top.shared.getAsBoolean();
    }

    static synchronized boolean line(int site, long effect) {
        if (top.thread != Thread.currentThread()) return false;
        top.effect = effect;
        wire.append(site);
        return step();
    }

    static boolean see(int variable, Object value) {
        boolean isAssigned = (due >> variable % 30 & 1) != 0;
        return !(isAssigned || isStale) || tell(variable, value, top, isAssigned);
    }

    static boolean share(int variable, Object value) {
        return tell(variable, value, null, false);
    }

    static synchronized boolean tell(int variable, Object value, Frame frame, boolean isAssigned) {
        if (top.thread != Thread.currentThread()) return false;
        while (seen.size() <= variable) seen.add(new Seen());
        Seen last = seen.get(variable);
        int identity = QueensText.isFixed(value) ? 0 : QueensText.identity(value);
        boolean isSame = !isAssigned && last.frame == frame && last.identity == identity;
        if (isSame && identity != 0 && last.epoch == epoch) return true;
        String text = text(value);
        int number = text.equals(last.text) ? last.value : number(text);
        if (!isSame || last.value != number) {
            wire.append('=').append(variable).append(',').append(number);
            (identity == 0 ? wire : wire.append(',').append(identity)).append('\t');
        }
        last.text = text;
        last.frame = frame;
        last.value = number;
        last.identity = identity;
        last.epoch = epoch;
        return true;
    }

    static String text(Object value) {
        isLooking = true;
        try {
            String text = QueensText.of(value);
            work += text.length();
            return text;
        } finally {
            isLooking = false;
        }
    }

    static int number(String text) {
        if (values.putIfAbsent(text, values.size()) == null) wire.append('V').append(text).append('\t');
        return values.get(text);
    }

    static synchronized <T> T returned(int function, T value) {
        if (isHeard(function)) top.ending = "R".concat(Integer.toString(number(text(value))));
        return value;
    }

    static synchronized void thrown(int function) {
        if (isHeard(function)) top.ending = "T";
    }

    static void answer(Runnable call) {
        call.run();
    }

    static void answer(java.util.concurrent.Callable<Object> call) {
        try {
            Object result = call.call();
            QueensText.keepWhole();
            wire.append('A').append(text(result)).append('\t');
        } catch (Exception error) {
            crash(error);
        }
    }
}
