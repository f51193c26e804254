def main():
    n = int(input())
    raise NotImplementedError


if __name__ == "__main__":
    main()
