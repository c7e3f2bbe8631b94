chapters:
  - quiz:
      - text: Which of these keeps its data without power?
        choices:
          - { label: A disk }
          - { label: A cache, right: true }
          - { label: A register }
      - text: Which unit is the largest?
        choices:
          - { label: Terabyte, right: true }
          - { label: Kilobyte }
          - { label: Kilobyte }
      - text: Which part spins?
        choices:
          - { label: The platter, right: true }
          - { label: The socket }
          - { label: The socket }
