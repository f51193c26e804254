/** Writes a value as read/text.rs expects it. */
final class QueensText {
    static int ITEMS = 100, INNER_ITEMS = 32, CELLS = 2500, LEVELS = 24, LETTERS = 300;

    final StringBuilder text = new StringBuilder();
    /** The containers that are being written, since one may hold itself. */
    final Object[] path = new Object[LEVELS + 1];
    /** The objects of the program's own classes, each of which is written once. */
    java.util.Map<Object, Object> written;
    int depth, cells;

    static final java.util.HashMap<Integer, Integer> identities = new java.util.HashMap<>();

    /** Objects are numbered as they are met, which is shorter than a hash, and the same in a second run. */
    static int identity(Object value) {
        Integer next = identities.size() + 1, known = identities.putIfAbsent(System.identityHashCode(value), next);
        return known == null ? next : known;
    }

    static String of(Object value) {
        if (value instanceof Integer) return value.toString();
        QueensText writer = new QueensText();
        try {
            writer.write(value);
        } catch (RuntimeException | IllegalAccessException error) {
            return "?";
        }
        return writer.text.toString();
    }

    /** For the answer, which is the last value to be written. */
    static void keepWhole() {
        ITEMS = INNER_ITEMS = CELLS = LETTERS = 1_000_000;
        LEVELS = 250;
    }

    /** Whether it can never change, and so needs no identity. */
    static boolean isFixed(Object value) {
        return value == null || value instanceof String || value instanceof Boolean
            || value instanceof Character || value instanceof Enum
            || isNumber(value) && !value.getClass().getName().contains("Atomic");
    }

    static boolean isNumber(Object value) {
        return value instanceof Number && !isOwn(value.getClass());
    }

    void write(Object value) throws IllegalAccessException {
        cells++;
        if (value instanceof Integer) {
            text.append((int) (Integer) value);
        } else if (value instanceof String) {
            quote((String) value, '"');
        } else if (value == null || value instanceof Boolean || isNumber(value) || value.getClass() == java.util.BitSet.class) {
            text.append(value);
        } else if (value instanceof Enum) {
            text.append(((Enum<?>) value).name());
        } else if (value instanceof Character || value instanceof StringBuilder || value instanceof StringBuffer) {
            quote(value.toString(), value instanceof Character ? '\'' : '"');
        } else {
            for (int at = 0; at <= depth; at++) {
                if (at == path.length || at < depth && path[at] == value) {
                    mark(value);
                    return;
                }
            }
            path[depth++] = value;
            container(value);
            depth--;
        }
    }

    void mark(Object value) {
        text.append('@').append(identity(value));
    }

    /** Whether it is a collection or a map that can be gone through with none of the program's code. */
    static boolean isJavas(Object value) {
        if (!(value instanceof java.util.Collection || value instanceof java.util.Map)) return false;
        Class<?> kind = value.getClass();
        if (!isOwn(kind)) return true;
        for (; isOwn(kind); kind = kind.getSuperclass()) {
            for (java.lang.reflect.Method method : kind.getDeclaredMethods()) {
                if (method.getName().matches("iterator|listIterator|entrySet|size|get")) return false;
            }
        }
        return true;
    }

    void quote(String letters, char quote) {
        int at = 0, shown = Math.min(letters.length(), LETTERS);
        while (at < shown && letters.charAt(at) > '\'' && letters.charAt(at) != '\\') at++;
        for (text.append(quote).append(at == letters.length() ? letters : letters.substring(0, at)); at < shown; at++) {
            char letter = letters.charAt(at);
            if (letter >= ' ' && letter != quote && letter != '\\') text.append(letter);
            else text.append('\\').append("u{").append(Integer.toHexString(letter)).append('}');
        }
        text.append(letters.length() > LETTERS ? "…" : "").append(quote);
    }

    void container(Object value) throws IllegalAccessException {
        Class<?> kind = value.getClass();
        int count = 0;
        boolean isJavas = !kind.isArray() && isJavas(value);
        // The identity of the outermost goes with its variable.
        if (depth > 1 && (isJavas || kind.isArray())) mark(value);
        if (kind.isArray()) {
            text.append('[');
            for (int length = java.lang.reflect.Array.getLength(value); count < length && hasRoom(count); count++) {
                // Reflection is slow, and these are nearly all that occur.
                if (value instanceof int[]) write(((int[]) value)[count]);
                else if (value instanceof char[]) write(((char[]) value)[count]);
                else if (value instanceof boolean[]) write(((boolean[]) value)[count]);
                else if (value instanceof Object[]) write(((Object[]) value)[count]);
                else write(java.lang.reflect.Array.get(value, count));
            }
            text.append(']');
        } else if (isJavas && value instanceof java.util.Collection) {
            boolean isSet = !(value instanceof java.util.ArrayList) && value instanceof java.util.Set;
            text.append(isSet ? '{' : '[');
            for (Object item : (java.util.Collection<?>) value) {
                if (!hasRoom(count++)) break;
                write(item);
            }
            text.append(isSet ? '}' : ']');
        } else if (isJavas) {
            text.append('{');
            for (java.util.Map.Entry<?, ?> entry : ((java.util.Map<?, ?>) value).entrySet()) {
                if (!hasRoom(count++)) break;
                write(entry.getKey());
                text.append(':');
                write(entry.getValue());
            }
            text.append(count == 0 ? ":}" : "}");
        } else if (isOwn(kind) && !kind.isSynthetic() && !kind.isAnonymousClass()) {
            mark(value);
            if (written == null) written = new java.util.IdentityHashMap<>();
            if (written.put(value, value) != null) return;
            text.append(kind.getSimpleName()).append(" {");
            for (; isOwn(kind); kind = kind.getSuperclass()) {
                for (java.lang.reflect.Field field : kind.getDeclaredFields()) {
                    if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
                    field.setAccessible(true);
                    text.append(count++ == 0 ? "" : ",").append(field.getName()).append(':');
                    if (cells > CELLS) text.append("..");
                    else write(field.get(value));
                }
            }
            text.append('}');
        } else {
            text.append('?');
        }
    }

    static boolean isOwn(Class<?> kind) {
        return kind.getClassLoader() == QueensText.class.getClassLoader();
    }

    /** Begins the next item, or says that the rest is left out. */
    boolean hasRoom(int count) {
        boolean hasRoom = count < (depth == 1 ? ITEMS : INNER_ITEMS) && cells <= CELLS;
        if (count > 0) text.append(',');
        if (!hasRoom) text.append("..");
        return hasRoom;
    }
}
